package voltrack.core.baseline;

import java.util.Arrays;
import java.util.List;
import voltrack.core.model.RiskForecaster;
import voltrack.core.model.RiskModel;
import voltrack.core.series.Period;
import voltrack.core.series.Returns;
import voltrack.core.spec.Family;
import voltrack.core.spec.Option;

/**
 * Historical simulation: the quantile of the last {@code window} returns, times the square root of the horizon. Of n
 * returns, the k-th lowest is the quantile at {@code k / (n + 1)}, with straight lines between.
 */
public record HistoricalSimulation(int window) implements RiskModel {
    private static final Option WINDOW = new Option("window", "250", "The returns that are ranked");

    /** Its registration. */
    public static final Family<RiskModel> FAMILY = new Family<>(
            "hs", "Historical simulation", List.of(WINDOW), given -> new HistoricalSimulation(given.integer(WINDOW)));

    public HistoricalSimulation {
        if (window < 20 || window > 1_000_000) {
            throw new IllegalArgumentException("window must be from 20 to a million, got " + window);
        }
    }

    @Override
    public RiskForecaster start(Returns history) {
        Ranked ranked = new Ranked(window);
        for (int t = Math.max(0, history.size() - window); t < history.size(); t++) {
            ranked.add(history.get(t));
        }
        return ranked;
    }

    private static final class Ranked implements RiskForecaster {
        private final double[] latest;
        private final double[] sorted;
        private int size;
        private int next;

        Ranked(int window) {
            latest = new double[window];
            sorted = new double[window];
        }

        @Override
        public void observe(Period period) {
            add(period.logReturn());
        }

        void add(double value) {
            if (size == latest.length) {
                int oldest = Arrays.binarySearch(sorted, latest[next]);
                System.arraycopy(sorted, oldest + 1, sorted, oldest, --size - oldest);
            }
            int found = Arrays.binarySearch(sorted, 0, size, value);
            int place = found < 0 ? -found - 1 : found;
            System.arraycopy(sorted, place, sorted, place + 1, size++ - place);
            sorted[place] = value;
            latest[next] = value;
            next = (next + 1) % latest.length;
        }

        @Override
        public double valueAtRisk(int horizon, double level) {
            double rank = Math.max(1, Math.min(size, (1 - level) * (size + 1)));
            int below = (int) rank;
            return -Math.sqrt(horizon)
                    * (sorted[below - 1] + (rank - below) * (sorted[Math.min(below, size - 1)] - sorted[below - 1]));
        }

        /** The mean of the lowest {@code (1 - level) n} returns, with a part of the last. */
        @Override
        public double expectedShortfall(int horizon, double level) {
            double count = Math.max(1, (1 - level) * size);
            double sum = 0;
            for (int k = 0; k < count; k++) {
                sum += Math.min(1, count - k) * sorted[k];
            }
            return -Math.sqrt(horizon) * sum / count;
        }
    }
}
