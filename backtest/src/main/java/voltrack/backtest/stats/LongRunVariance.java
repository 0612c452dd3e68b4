package voltrack.backtest.stats;

/**
 * Newey and West's (1987) estimate {@code g(0) + 2 sum (1 - j / (L + 1)) g(j)} over lags {@code j} from 1 to {@code L}.
 *
 * <p>It equals a scaled sum of the squares of all moving sums of {@code L + 1} values, which is how it is computed: in
 * time that does not depend on {@code L}, and never negative.
 */
final class LongRunVariance {
    private LongRunVariance() {}

    /**
     * The lags for {@code size} forecasts that overlap by {@code horizon - 1} periods: Newey and West's (1994) rule
     * {@code 4 (n / 100)^(2/9)}, plus three times the overlap, since Bartlett's weights discount the later lags.
     */
    static int lags(int size, int horizon) {
        long rule = (long) (4 * StrictMath.pow(size / 100.0, 2.0 / 9));
        return (int) Math.max(0, Math.min(size - 1, rule + 3L * (horizon - 1)));
    }

    /** Moving sums, scaled so that the inner product of two series' is their long-run covariance times their length. */
    static double[] movingSums(double[] centered, int lags) {
        double[] sums = new double[centered.length + lags];
        double scale = 1 / Math.sqrt(lags + 1);
        double sum = 0;
        for (int t = 0; t < sums.length; t++) {
            sum += (t < centered.length ? centered[t] : 0) - (t > lags ? centered[t - lags - 1] : 0);
            sums[t] = sum * scale;
        }
        return sums;
    }

    static double of(double[] centered, int lags) {
        double[] sums = movingSums(centered, lags);
        return Sums.ofProducts(sums, sums) / centered.length;
    }
}
