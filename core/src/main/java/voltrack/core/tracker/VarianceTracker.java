package voltrack.core.tracker;

import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * The variance tracker {@code h[t+1] = h[t] + alpha (r[t]^2 - h[t])}: GARCH(1,1) with omega = 0 and persistence 1.
 *
 * <p>It starts at the history's mean square and runs through the history. A realized variance, where one is given,
 * replaces {@code r^2}. Every later period has the same forecast. {@link TrackedVariance} has the rule for zeros.
 *
 * @param rate the learning rate
 */
public record VarianceTracker(LearningRate rate) implements VolatilityModel {
    @Override
    public Forecaster start(Returns history) {
        return new Running(rate.alpha(), history);
    }

    private static final class Running implements Forecaster, Resumable {
        private final double alpha;
        private final TrackedVariance variance;

        Running(double alpha, Returns history) {
            this.alpha = alpha;
            variance = TrackedVariance.through(history, alpha);
        }

        @Override
        public double variance(int horizon) {
            return horizon * variance.value();
        }

        @Override
        public void observe(double logReturn) {
            variance.update(logReturn * logReturn, alpha);
        }

        @Override
        public void observe(double logReturn, double realizedVariance) {
            variance.update(realizedVariance, alpha);
        }

        @Override
        public double effectiveAlpha() {
            return alpha;
        }

        @Override
        public void exchange(State state) {
            variance.exchange(state);
        }
    }
}
