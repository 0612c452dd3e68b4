package voltrack.backtest.size;

import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import voltrack.core.recursive.TrackingBound;
import voltrack.core.spec.UsageException;

/** The bound of Bernardi, Lanconelli and Lauria that an alpha is chosen to minimize. */
public sealed interface Theorem {
    /** Theorem 3.4, for observations with no bias. */
    Theorem UNBIASED = new Unbiased();

    /** The theorem's number in the paper. */
    String number();

    /** The alpha with the least bound, in [0, 1]. */
    double optimalAlpha(TrackingBound tracking);

    /** The bound at {@code alpha}, by cause. */
    Split split(TrackingBound tracking, double alpha);

    /**
     * A bound on the mean squared error, by cause.
     *
     * @param noise from the noise of the observations, which grows with alpha
     * @param lag from trailing the drift, which falls with alpha
     * @param bias from the error in the observations; 0 under Theorem 3.4
     */
    record Split(double noise, double lag, double bias) {
        /** The whole bound. */
        public double total() {
            return noise + lag + bias;
        }
    }

    /** Theorem 3.4. */
    record Unbiased() implements Theorem {
        @Override
        public String number() {
            return "3.4";
        }

        @Override
        public double optimalAlpha(TrackingBound tracking) {
            return tracking.optimalAlpha();
        }

        @Override
        public Split split(TrackingBound tracking, double alpha) {
            return new Split(tracking.noisePart(alpha), tracking.lagPart(alpha), 0);
        }
    }

    /**
     * Theorem 3.7, for observations that each carry an independent error.
     *
     * @param bias m, the mean of that error, in the unit of the drift
     * @param errorVariance its variance, so that the paper's second moment m1 is {@code bias^2 + errorVariance}
     */
    record Biased(double bias, double errorVariance) implements Theorem {
        public Biased {
            if (!(Double.isFinite(bias * bias + errorVariance) && errorVariance >= 0)) {
                throw new UsageException("the bias must be finite and its variance finite and at least 0, got " + bias
                        + " and " + errorVariance);
            }
        }

        @Override
        public String number() {
            return "3.7";
        }

        /** The bound is convex in alpha, so a local search finds its least value. */
        @Override
        public double optimalAlpha(TrackingBound tracking) {
            if (tracking.drift() == 0) {
                return 0;
            }
            return new BrentOptimizer(1e-10, 1e-14)
                    .optimize(
                            new UnivariateObjectiveFunction(alpha -> total(tracking, alpha)),
                            new SearchInterval(0, 1),
                            GoalType.MINIMIZE,
                            MaxEval.unlimited())
                    .getPoint();
        }

        @Override
        public Split split(TrackingBound tracking, double alpha) {
            double noise = new TrackingBound(tracking.noise(), 0).biasedAt(alpha, 0, 0);
            double lag = new TrackingBound(0, tracking.drift()).biasedAt(alpha, 0, 0);
            return new Split(noise, lag, Math.max(0, total(tracking, alpha) - noise - lag));
        }

        private double total(TrackingBound tracking, double alpha) {
            return tracking.biasedAt(alpha, bias, bias * bias + errorVariance);
        }
    }
}
