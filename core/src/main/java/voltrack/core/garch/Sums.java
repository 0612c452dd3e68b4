package voltrack.core.garch;

/** Sums over time, in four strands so that the additions overlap. The order is fixed, and so are the bits. */
final class Sums {
    static final double LOG_TWO = Math.log(2);

    private Sums() {}

    static double dot(double[] a, double[] b, int length) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int t = 0;
        for (; t < length - 3; t += 4) {
            s0 += a[t] * b[t];
            s1 += a[t + 1] * b[t + 1];
            s2 += a[t + 2] * b[t + 2];
            s3 += a[t + 3] * b[t + 3];
        }
        for (; t < length; t++) {
            s0 += a[t] * b[t];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** The sum of logarithms, as the logarithm of a product whose exponent is kept apart. */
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
