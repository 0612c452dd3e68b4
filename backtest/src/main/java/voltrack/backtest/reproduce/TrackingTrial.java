package voltrack.backtest.reproduce;

import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import voltrack.core.recursive.Gain;
import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Procedure;
import voltrack.core.recursive.Recursion;
import voltrack.core.recursive.Scheme;
import voltrack.core.recursive.Statistic;

/** Scheme (3.1) on a known moving truth: its random paths, and their exact moments from (6.3) and (6.5). */
final class TrackingTrial {
    /**
     * The law of one observation.
     *
     * @param statistic its unbiased estimator T
     * @param draw draws it, given the truth
     * @param noise the summed variance of T's components, given the truth
     */
    record Law(
            Statistic statistic,
            BiFunction<double[], RandomGenerator, double[]> draw,
            ToDoubleFunction<double[]> noise) {}

    /** One run. Index t holds the observation of step t and the estimate that has seen it. */
    static final class Path {
        final double[][] observations;
        final double[][] estimates;

        Path(int steps) {
            observations = new double[steps + 1][];
            estimates = new double[steps + 1][];
            observations[0] = new double[] {Double.NaN};
        }
    }

    /** The squared errors of many runs. "Late" is each run's mean over its second half, when the start is forgotten. */
    static final class Errors {
        final SummaryStatistics late = new SummaryStatistics();
        final SummaryStatistics lateForecast = new SummaryStatistics();
    }

    final int steps;
    private final Law law;
    private final Procedure procedure;
    private final double[][] truth;
    private final double[][] expected;
    private final double[] variance;

    TrackingTrial(Law law, IntFunction<double[]> truthAt, int steps, double alpha, double... start) {
        this.law = law;
        this.steps = steps;
        procedure = Procedure.tracking(law.statistic(), Gain.constant(new LearningRate(alpha)));
        truth = new double[steps + 1][];
        expected = new double[steps + 1][];
        variance = new double[steps + 1];
        truth[0] = truthAt.apply(0);
        expected[0] = start;
        for (int t = 1; t <= steps; t++) {
            truth[t] = truthAt.apply(t);
            expected[t] = expected[t - 1].clone();
            Scheme.step(expected[t], truth[t], alpha);
            variance[t] = (1 - alpha) * (1 - alpha) * variance[t - 1] + alpha * alpha * noise(t);
        }
    }

    double[] truth(int t) {
        return truth[t];
    }

    double[] expected(int t) {
        return expected[t];
    }

    double variance(int t) {
        return variance[t];
    }

    double noise(int t) {
        return law.noise().applyAsDouble(truth[t]);
    }

    double exactError(int t) {
        return variance[t] + squaredDistance(expected[t], truth[t]);
    }

    /** The mean of a quantity over the second half of the steps. */
    double late(IntToDoubleFunction quantity) {
        double sum = 0;
        for (int t = steps / 2 + 1; t <= steps; t++) {
            sum += quantity.applyAsDouble(t);
        }
        return sum / (steps - steps / 2);
    }

    Path run(RandomGenerator random) {
        Path path = new Path(steps);
        Recursion recursion = procedure.start(expected[0]);
        path.estimates[0] = recursion.estimates();
        for (int t = 1; t <= steps; t++) {
            path.observations[t] = law.draw().apply(truth[t], random);
            recursion.observe(path.observations[t]);
            path.estimates[t] = recursion.estimates();
        }
        return path;
    }

    Errors measure(int paths, RandomGenerator random) {
        Errors errors = new Errors();
        for (int i = 0; i < paths; i++) {
            double[][] estimates = run(random).estimates;
            errors.late.addValue(late(t -> squaredDistance(estimates[t], truth[t])));
            errors.lateForecast.addValue(late(t -> squaredDistance(estimates[t - 1], truth[t])));
        }
        return errors;
    }

    static double squaredDistance(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += (one[i] - other[i]) * (one[i] - other[i]);
        }
        return sum;
    }
}
