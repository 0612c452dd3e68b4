package voltrack.core.internal;

/** Guards on a squared return or realized variance: a long run of exact zeros is a stale price, and none is infinite. */
public final class Observations {
    /** The zeros in a row that still count as observations, unless a model's memory is too short for so many. */
    public static final int USUAL_ZEROS = 10;

    // Far outside any market's range, and far enough inside a double's that products of variances stay finite.
    private static final double LEAST = 1e-100;
    private static final double MOST = 1e100;

    private Observations() {}

    /** Whether a squared return or realized variance is too small to tell from none. */
    public static boolean isZero(double observed) {
        return !(observed > LEAST);
    }

    /** The length of a run of {@code zeros} after one more squared return or realized variance. */
    public static long zerosAfter(long zeros, double observed) {
        return isZero(observed) ? zeros + 1 : 0;
    }

    /** The observation, or a ceiling that keeps sums of its squares finite. */
    public static double capped(double observed) {
        return observed < MOST ? observed : MOST;
    }
}
