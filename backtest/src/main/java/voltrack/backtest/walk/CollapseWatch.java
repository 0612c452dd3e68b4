package voltrack.backtest.walk;

import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/** Follows the returns seen so far, to say when a forecast has fallen implausibly far below them. */
final class CollapseWatch {
    private static final double SHARE_OF_PAST = 0.01;
    private static final int STALE_RUN = 10;
    private static final double ROUNDING = 1e-9;

    private double sumOfSquares;
    private int seen;
    private int zeros;
    private double beforeZeros;

    CollapseWatch(Returns history) {
        for (int t = 0; t < history.size(); t++) {
            observe(history.get(t));
        }
        beforeZeros = meanSquare();
    }

    void observe(double logReturn) {
        sumOfSquares += logReturn * logReturn;
        seen++;
        zeros = logReturn == 0 ? zeros + 1 : 0;
    }

    double meanSquare() {
        return sumOfSquares / seen;
    }

    /** Logs the step if its variance per period has collapsed. */
    void check(double variance, int step, IncidentLog log) {
        if (zeros == 0) {
            beforeZeros = variance;
        }
        if (zeros >= STALE_RUN && variance < (1 - ROUNDING) * floor()) {
            log.add(Incident.Kind.COLLAPSED, step, "a run of zero returns cut the variance forecast by over 75%");
        } else if (zeros > 0 && Math.abs(variance - floor()) <= ROUNDING * floor()) {
            log.add(
                    Incident.Kind.COLLAPSED,
                    step,
                    "a run of zero returns cut the variance forecast by 75%, to its floor");
        } else if (variance * seen < SHARE_OF_PAST * sumOfSquares) {
            log.add(Incident.Kind.COLLAPSED, step, "the variance forecast is under 1% of the past's mean square");
        }
    }

    /** The least that a run of zeros leaves of a tracker's forecast. */
    private double floor() {
        return TrackedVariance.STALE_FLOOR * beforeZeros;
    }
}
