package voltrack.backtest.stats;

import voltrack.core.spec.Internal;

/** Finds the one period, if any, that decides a comparison by QLIKE. */
@Internal
public final class DecisivePeriod {
    /** A broken peg can cost thousands in a day, where the usual differences add up to a few in a year. */
    public static final int LEAST_EXCESS = 50;

    private DecisivePeriod() {}

    /** The period whose excess over the reference is beyond {@link #LEAST_EXCESS}, and is most of the whole; or -1. */
    public static int of(double[] losses, double[] reference) {
        double sum = 0;
        double largest = LEAST_EXCESS;
        int found = -1;
        for (int t = 0; t < losses.length; t++) {
            double excess = losses[t] - reference[t];
            sum += excess;
            if (excess > largest) {
                largest = excess;
                found = t;
            }
        }
        return 2 * largest > sum ? found : -1;
    }
}
