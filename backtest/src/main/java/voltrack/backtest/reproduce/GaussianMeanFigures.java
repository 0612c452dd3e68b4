package voltrack.backtest.reproduce;

import static voltrack.backtest.reproduce.Check.Relation.AT_MOST;
import static voltrack.backtest.reproduce.Check.Relation.EQUAL;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.MEASURED;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.OBSERVED;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.THEORY;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import voltrack.backtest.reproduce.Experiment.Curve;
import voltrack.backtest.reproduce.Experiment.Plot;
import voltrack.backtest.reproduce.TrackingTrial.Path;
import voltrack.core.recursive.Statistic;
import voltrack.core.recursive.TrackingBound;

/** Bernardi's Figures 1 and 2: a Gaussian mean under linear drift, where the bound is attained. */
final class GaussianMeanFigures {
    private static final int STEPS = 200;
    private static final double ALPHA = 0.15;
    private static final double SIGMA = 10;
    private static final TrackingBound BOUND = new TrackingBound(SIGMA * SIGMA, 0.5);

    private final SplittableRandom random;
    private final TrackingTrial trial = new TrackingTrial(
            new TrackingTrial.Law(
                    Statistic.MEAN,
                    (mean, source) -> new double[] {mean[0] + SIGMA * source.nextGaussian()},
                    mean -> BOUND.noise()),
            t -> new double[] {0.1 + BOUND.drift() * t},
            STEPS,
            ALPHA,
            50);

    GaussianMeanFigures(long seed) {
        random = new SplittableRandom(seed);
    }

    Experiment path() {
        Path path = trial.run(random);
        TrackingTrial.Errors errors = trial.measure(10_000, random);
        return new Experiment(
                "Bernardi Figure 1",
                "The mean of a Gaussian",
                "The mean is 0.1 + 0.5 t and the standard deviation is 10. The estimate starts at 50, with alpha 0.15."
                        + " Under linear drift the bound is attained. Errors are over steps 101 to 200 of 10,000 paths.",
                List.of(Plot.of(
                        "One path",
                        Curve.of("Observation", OBSERVED, STEPS, t -> path.observations[t][0]),
                        Curve.of("Estimate", MEASURED, STEPS, t -> path.estimates[t][0]),
                        Curve.of("True mean", THEORY, STEPS, t -> trial.truth(t)[0]),
                        Curve.of("Expected estimate", THEORY, STEPS, t -> trial.expected(t)[0]))),
                List.of(
                        Check.ofMean("Squared error, against the bound (3.7)", EQUAL, BOUND.at(ALPHA), errors.late),
                        Check.ofMean(
                                "Squared error as a forecast, against its bound",
                                EQUAL,
                                BOUND.forecastAt(ALPHA),
                                errors.lateForecast),
                        Check.ofMean(
                                "Squared error, against one observation's (Corollary 3.1)",
                                AT_MOST,
                                BOUND.noise(),
                                errors.late)));
    }

    Experiment distances() {
        List<Path> paths = Stream.generate(() -> trial.run(random)).limit(100).toList();
        List<Curve> six = new ArrayList<>();
        for (Path path : paths.subList(0, 6)) {
            six.add(Curve.of("Path " + (six.size() + 1), MEASURED, STEPS, t -> distance(path, t)));
        }
        SummaryStatistics late = new SummaryStatistics();
        paths.forEach(path -> late.addValue(trial.late(t -> distance(path, t))));
        Curve mean = Curve.of(
                "Mean of 100 paths",
                MEASURED,
                STEPS,
                t -> paths.stream()
                        .mapToDouble(path -> distance(path, t) / paths.size())
                        .sum());
        return new Experiment(
                "Bernardi Figure 2",
                "The distance to the true mean",
                "The set-up of Figure 1. The error is Gaussian with known moments, so the expected distance is the mean"
                        + " of a folded normal.",
                List.of(
                        new Plot("(a) Six paths", six),
                        Plot.of("(b) The mean distance", mean, Curve.of("Expected", THEORY, STEPS, this::expected))),
                List.of(Check.ofMean(
                        "Distance over steps 101 to 200, against its expectation",
                        EQUAL,
                        trial.late(this::expected),
                        late)));
    }

    private double distance(Path path, int t) {
        return Math.abs(path.estimates[t][0] - trial.truth(t)[0]);
    }

    private double expected(int t) {
        double bias = trial.expected(t)[0] - trial.truth(t)[0];
        double spread = Math.sqrt(2 * trial.variance(t));
        double z = bias / spread;
        return spread / Math.sqrt(Math.PI) * StrictMath.exp(-z * z) + bias * Erf.erf(z);
    }
}
