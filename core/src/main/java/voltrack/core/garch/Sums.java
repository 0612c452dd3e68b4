package voltrack.core.garch;

/** Sums of logarithms, taken as the logarithm of a product whose exponent is kept apart. */
final class Sums {
    static final double LOG_TWO = Math.log(2);

    private Sums() {}

    static double ofLogs(double[] a, int length) {
        double product = 1;
        long exponent = 0;
        int t = 0;
        for (; t < length - 7; t += 8) {
            product *= ((a[t] * a[t + 1]) * (a[t + 2] * a[t + 3])) * ((a[t + 4] * a[t + 5]) * (a[t + 6] * a[t + 7]));
            exponent += Math.getExponent(product);
            product = mantissa(product);
        }
        for (; t < length; t++) {
            product *= a[t];
        }
        return Math.log(product) + exponent * LOG_TWO;
    }

    /** A positive number less its exponent, in [1, 2). NaN for one that has overflowed or underflowed. */
    static double mantissa(double x) {
        return x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE
                ? Double.longBitsToDouble((Double.doubleToRawLongBits(x) & 0xFFFFFFFFFFFFFL) | 0x3FF0000000000000L)
                : Double.NaN;
    }
}
