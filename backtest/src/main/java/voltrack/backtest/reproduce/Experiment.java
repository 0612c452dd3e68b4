package voltrack.backtest.reproduce;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One figure of a paper, redrawn.
 *
 * @param figure the paper and the figure's number
 * @param title its subject
 * @param setUp what was simulated, and what the paper left open
 * @param plots the figure's panels
 * @param checks theory beside measurement
 */
public record Experiment(String figure, String title, String setUp, List<Plot> plots, List<Check> checks) {
    public Experiment {
        plots = List.copyOf(plots);
        checks = List.copyOf(checks);
    }

    /** Every experiment, in the papers' order. The same seed gives the same results. */
    public static List<Experiment> all(long seed) {
        GaussianMeanFigures gaussian = new GaussianMeanFigures(seed);
        return List.of(
                gaussian.path(),
                gaussian.distances(),
                DriftFigures.bernoulli(seed),
                DriftFigures.covariance(seed),
                DriftFigures.variance(seed),
                StudentFigure.run(seed));
    }

    /** Curves of equal length against the step, counted from 0. */
    public record Plot(String title, List<Curve> curves) {
        public Plot {
            curves = List.copyOf(curves);
        }

        static Plot of(String title, Curve... curves) {
            return new Plot(title, List.of(curves));
        }
    }

    /** One value per step, which is NaN where there is none. */
    public record Curve(String name, Role role, List<Double> values) {
        /** What a curve shows. */
        public enum Role {
            /** The data. */
            OBSERVED,
            /** What an estimator did. */
            MEASURED,
            /** The truth, or what theory expects. */
            THEORY
        }

        public Curve {
            values = List.copyOf(values);
        }

        static Curve of(String name, Role role, int steps, IntToDoubleFunction value) {
            return new Curve(
                    name,
                    role,
                    IntStream.rangeClosed(0, steps).mapToDouble(value).boxed().toList());
        }
    }
}
