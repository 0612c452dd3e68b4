package voltrack.core.tracker;

import voltrack.core.garch.SkewedT;
import voltrack.core.internal.Replay;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * Sharia's recursion at a constant gain on the Student-t score of the variance, over its Fisher information:
 *
 * <pre>h[t+1] = h[t] + alpha (nu + 3) / nu (w r[t]^2 - h[t]),  w = (nu + 1) / (nu - 2 + r[t]^2 / h[t])</pre>
 *
 * <p>No return can raise h by more than the factor {@code 1 + alpha (nu + 3)}. As nu grows this becomes the {@link
 * VarianceTracker}. Enough exact zeros would drive a t scale to nothing, so h sees only the returns that moved, and
 * the forecast is h times the tracked share of those. Realized variances are not used.
 *
 * @param rate the learning rate, below {@code nu / (nu + 3)}
 * @param nu the degrees of freedom, above 2
 */
record RobustTracker(LearningRate rate, double nu) implements VolatilityModel {
    RobustTracker {
        if (!(nu > 2 && nu <= 1e9)) {
            throw new IllegalArgumentException("nu must be in (2, 1e9], got " + nu);
        }
        if (!(rate.alpha() < nu / (nu + 3))) {
            throw new IllegalArgumentException(
                    "alpha must be below nu / (nu + 3) = " + nu / (nu + 3) + ", got " + rate.alpha());
        }
    }

    @Override
    public Forecaster start(Returns history) {
        return Replay.through(history, new Running(rate.alpha(), nu, TrackedVariance.seedFromSquares(history)));
    }

    private static final class Running implements Forecaster, Resumable {
        private final double alpha;
        private final double nu;
        private final ErrorDistribution errors;
        private final TrackedVariance whenMoving;
        private final TrackedVariance shareMoving = new TrackedVariance(1);

        Running(double alpha, double nu, double seed) {
            this.alpha = alpha;
            this.nu = nu;
            errors = new SkewedT(nu, 0);
            whenMoving = new TrackedVariance(seed);
        }

        @Override
        public double variance(int horizon) {
            return horizon * shareMoving.value() * whenMoving.value();
        }

        @Override
        public void observe(double logReturn) {
            shareMoving.update(logReturn == 0 ? 0 : 1, alpha);
            if (logReturn != 0) {
                double weighted = (nu + 1) / ((nu - 2) / (logReturn * logReturn) + 1 / whenMoving.value());
                whenMoving.update(weighted, alpha * (nu + 3) / nu);
            }
        }

        @Override
        public ErrorDistribution errors() {
            return errors;
        }

        @Override
        public double effectiveAlpha() {
            return alpha;
        }

        @Override
        public void exchange(State state) {
            whenMoving.exchange(state);
            shareMoving.exchange(state);
        }
    }
}
