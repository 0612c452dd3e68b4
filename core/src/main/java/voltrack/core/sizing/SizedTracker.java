package voltrack.core.sizing;

import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * The variance tracker whose alpha is the {@link Sizing} of all its past, renewed every 32 periods.
 *
 * <p>It starts at the history's mean square and runs through the history at the alpha that the history calls for. A
 * realized variance, where one is given, replaces {@code r^2}. A step takes amortized constant time.
 */
public record SizedTracker() implements VolatilityModel {
    private static final int RESIZE_EVERY = 32;

    @Override
    public Forecaster start(Returns history) {
        return new Running(history);
    }

    private static final class Running implements Forecaster, Resumable {
        private final DriftMeter meter = new DriftMeter();
        private final TrackedVariance variance;
        private double alpha;
        private long sinceResize;

        Running(Returns history) {

            meter.observe(history);
            alpha = meter.sums().sizing().alpha();
            variance = TrackedVariance.through(history, alpha);
        }

        @Override
        public double variance(int horizon) {
            return horizon * variance.value();
        }

        @Override
        public void observe(double logReturn) {
            observe(logReturn, logReturn * logReturn);
        }

        @Override
        public void observe(double logReturn, double realizedVariance) {
            variance.update(realizedVariance, alpha);
            meter.observe(realizedVariance);
            if (++sinceResize == RESIZE_EVERY) {
                sinceResize = 0;
                alpha = meter.sums().sizing().alpha();
            }
        }

        @Override
        public void exchange(State state) {
            meter.exchange(state);
            variance.exchange(state);
            alpha = state.exchange(alpha);
            sinceResize = state.exchange(sinceResize);
        }

        @Override
        public double effectiveAlpha() {
            return alpha;
        }
    }
}
