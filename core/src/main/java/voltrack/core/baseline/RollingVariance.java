package voltrack.core.baseline;

import voltrack.core.internal.Observations;
import voltrack.core.internal.Replay;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * The mean of the last {@code window} squared returns or realized variances, or of all while there are fewer.
 *
 * <p>Zeros after the tenth in a row, or after half a window of them, are a stale price and are left out.
 *
 * @param window the number of periods, from 2 to 1,000,000
 */
record RollingVariance(int window) implements VolatilityModel {
    private static final int MOST_WINDOW = 1_000_000;

    RollingVariance {
        if (window < 2 || window > MOST_WINDOW) {
            throw new IllegalArgumentException("window must be from 2 to " + MOST_WINDOW + ", got " + window);
        }
    }

    @Override
    public Forecaster start(Returns history) {
        // Refuses a history that has never moved, as the trackers do.
        TrackedVariance.seed(history);
        return Replay.through(history, new Running(window));
    }

    private static final class Running implements Forecaster {
        private final SlidingSums sums;
        private final double[] row = new double[1];
        private final int mostZeros;
        private long zerosInRow;

        Running(int window) {
            sums = new SlidingSums(window, 1);
            mostZeros = Math.min(Observations.USUAL_ZEROS, window / 2);
        }

        @Override
        public double variance(int horizon) {
            return horizon * (sums.sum(0) / sums.size());
        }

        @Override
        public void observe(double logReturn) {
            observe(logReturn, logReturn * logReturn);
        }

        @Override
        public void observe(double logReturn, double realizedVariance) {
            zerosInRow = Observations.zerosAfter(zerosInRow, realizedVariance);
            if (zerosInRow <= mostZeros) {
                row[0] = Observations.capped(realizedVariance);
                sums.add(row);
            }
        }

        @Override
        public double effectiveAlpha() {
            return 1.0 / sums.size();
        }
    }
}
