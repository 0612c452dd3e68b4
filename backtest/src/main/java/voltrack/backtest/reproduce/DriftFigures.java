package voltrack.backtest.reproduce;

import static voltrack.backtest.reproduce.Check.Relation.AT_MOST;
import static voltrack.backtest.reproduce.Check.Relation.EQUAL;
import static voltrack.backtest.reproduce.Check.Relation.NONE;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.MEASURED;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.THEORY;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import voltrack.backtest.reproduce.Experiment.Curve;
import voltrack.backtest.reproduce.Experiment.Plot;
import voltrack.backtest.reproduce.TrackingTrial.Law;
import voltrack.backtest.reproduce.TrackingTrial.Path;
import voltrack.core.Models;
import voltrack.core.model.Fit;
import voltrack.core.model.FittedModel;
import voltrack.core.recursive.Statistic;
import voltrack.core.recursive.TrackingBound;
import voltrack.core.series.Returns;

/** Bernardi's Figures 3 to 5, where the noise moves with the truth and so the bound holds without being attained. */
final class DriftFigures {
    private static final int STEPS = 1500;
    private static final int PATHS = 400;
    private static final String MEASUREMENT = " Errors are over steps 751 to 1,500 of 400 paths.";
    private static final double DRIFT = 0.0005;
    private static final double START = 0.6;
    private static final double ALPHA = 0.01;

    private DriftFigures() {}

    private static double[] line(int t) {
        return new double[] {0.1 + DRIFT * t};
    }

    static Experiment bernoulli(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Law law = new Law(
                Statistic.BERNOULLI,
                (p, source) -> new double[] {source.nextDouble() < p[0] ? 1 : 0},
                p -> p[0] * (1 - p[0]));
        TrackingTrial trial = new TrackingTrial(law, DriftFigures::line, STEPS, ALPHA, START);
        return new Experiment(
                "Bernardi Figure 3",
                "A Bernoulli probability",
                "The probability is 0.1 + 0.0005 t. The estimate starts at 0.6, with alpha 0.01." + MEASUREMENT,
                List.of(new Plot("One path", curves(trial, trial.run(random), p -> p[0]))),
                checks(trial, new TrackingBound(0.25, DRIFT).at(ALPHA), random));
    }

    static Experiment covariance(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        ToDoubleFunction<double[]> norm = s -> Math.sqrt(TrackingTrial.squaredDistance(s, new double[s.length]));
        Law law = new Law(
                Statistic.COVARIANCE,
                DriftFigures::bivariateNormal,
                s -> 2 * (s[0] * s[0] + s[3] * s[3] + s[0] * s[3] + s[1] * s[1]));
        IntFunction<double[]> truth = t -> {
            double growth = StrictMath.pow(1.001, t);
            return new double[] {2 * growth, growth, growth, 2 * growth};
        };
        TrackingTrial trial = new TrackingTrial(law, truth, STEPS, ALPHA, 6, 0, 0, 6);
        double lastStep = Math.sqrt(TrackingTrial.squaredDistance(trial.truth(STEPS), trial.truth(STEPS - 1)));
        return new Experiment(
                "Bernardi Figure 4",
                "A covariance matrix",
                "The true matrix grows by 0.1% a step. The paper gives it no start; here it has variances 2 and"
                        + " covariance 1. The estimate starts at 6 times the identity, with alpha 0.01. The bound takes"
                        + " the noise and drift of the last step, which are the largest." + MEASUREMENT,
                List.of(new Plot("The Frobenius norm along one path", curves(trial, trial.run(random), norm))),
                checks(trial, new TrackingBound(trial.noise(STEPS) / 4, lastStep, 4).at(ALPHA), random));
    }

    private static double[] bivariateNormal(double[] covariance, RandomGenerator random) {
        double first = Math.sqrt(covariance[0]) * random.nextGaussian();
        double slope = covariance[1] / covariance[0];
        return new double[] {
            first, slope * first + Math.sqrt(covariance[3] - slope * covariance[1]) * random.nextGaussian()
        };
    }

    static Experiment variance(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Law law = new Law(
                Statistic.VARIANCE,
                (h, source) -> new double[] {Math.sqrt(h[0]) * source.nextGaussian()},
                h -> 2 * h[0] * h[0]);
        TrackingBound bound = new TrackingBound(law.noise().applyAsDouble(line(STEPS)), DRIFT);
        double alpha = bound.optimalAlpha();
        TrackingTrial trial = new TrackingTrial(law, DriftFigures::line, STEPS, alpha, START);
        Path path = trial.run(random);
        List<Curve> curves = curves(trial, path, h -> h[0]);
        List<Check> checks = checks(trial, bound.at(alpha), random);
        addGarch(path, curves, checks);
        return new Experiment(
                "Bernardi Figure 5",
                "A variance, and the link to GARCH",
                String.format(
                        Locale.ROOT,
                        "The variance is 0.1 + 0.0005 t, and both recursions start at 0.6. GARCH(1,1) is fitted to the"
                                + " whole path. The paper gives no alpha; here it is Theorem 3.4's, %.4f.%s",
                        alpha,
                        MEASUREMENT),
                List.of(new Plot("One path", curves)),
                checks);
    }

    private static void addGarch(Path path, List<Curve> curves, List<Check> checks) {
        double[] returns = IntStream.rangeClosed(1, STEPS)
                .mapToDouble(t -> path.observations[t][0])
                .toArray();
        FittedModel garch = (FittedModel) Models.parse("garch");
        Fit fit = garch.fit(Returns.ofUnsafe(returns));
        if (!fit.isUsable()) {
            throw new IllegalStateException("GARCH failed on Gaussian data: " + fit.reason());
        }
        double omega = fit.parameter(garch.parameterNames().indexOf("omega"));
        double alpha = fit.parameter(garch.parameterNames().indexOf("alpha"));
        double beta = fit.parameter(garch.parameterNames().indexOf("beta"));
        double[] variances = new double[STEPS + 1];
        variances[0] = START;
        for (int t = 0; t < STEPS; t++) {
            variances[t + 1] = omega + alpha * returns[t] * returns[t] + beta * variances[t];
        }
        curves.add(1, Curve.of("Fitted GARCH", MEASURED, STEPS, t -> variances[t]));
        checks.add(new Check("GARCH's omega on this path, against the tracker's", NONE, 0, omega, Double.NaN));
        checks.add(new Check("GARCH's alpha + beta, against the tracker's", NONE, 1, alpha + beta, Double.NaN));
    }

    private static List<Curve> curves(TrackingTrial trial, Path path, ToDoubleFunction<double[]> shown) {
        return new ArrayList<>(List.of(
                Curve.of("Estimate", MEASURED, STEPS, t -> shown.applyAsDouble(path.estimates[t])),
                Curve.of("Truth", THEORY, STEPS, t -> shown.applyAsDouble(trial.truth(t))),
                Curve.of("Expected estimate", THEORY, STEPS, t -> shown.applyAsDouble(trial.expected(t)))));
    }

    private static List<Check> checks(TrackingTrial trial, double bound, RandomGenerator random) {
        SummaryStatistics errors = trial.measure(PATHS, random).late;
        return new ArrayList<>(List.of(
                Check.ofMean("Squared error, against its exact value", EQUAL, trial.late(trial::exactError), errors),
                Check.ofMean("Squared error, against the bound (3.7)", AT_MOST, bound, errors),
                Check.ofMean("Squared error, against one observation's", AT_MOST, trial.late(trial::noise), errors)));
    }
}
