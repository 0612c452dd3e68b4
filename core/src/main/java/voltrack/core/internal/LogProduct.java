package voltrack.core.internal;

import java.util.function.DoubleUnaryOperator;

/** A sum of logarithms, taken as the logarithm of a product whose binary exponent is kept apart. */
public final class LogProduct {
    private static final double LOG_TWO = Math.log(2);

    private double product = 1;
    private long exponent;

    /** Adds the logarithm of a factor between 1e-200 and 1e200. */
    public void times(double factor) {
        product *= factor;
        if (product < 1e-100 || product > 1e100) {
            exponent += Math.getExponent(product);
            product = mantissa(product);
        }
    }

    /** The sum so far. */
    public double log() {
        return log(product, exponent);
    }

    /** The logarithm of {@code product * 2^exponent}. */
    public static double log(double product, long exponent) {
        return Math.log(product) + exponent * LOG_TWO;
    }

    /** The sum for the first {@code length} factors. It is NaN if the product of eight neighbours is out of range. */
    public static double of(double[] a, int length) {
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
        return log(product, exponent);
    }

    /** A positive number less its exponent, in [1, 2). NaN for one that has overflowed or underflowed. */
    public static double mantissa(double x) {
        return x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE
                ? Double.longBitsToDouble((Double.doubleToRawLongBits(x) & 0xFFFFFFFFFFFFFL) | 0x3FF0000000000000L)
                : Double.NaN;
    }

    /** Passes both fields through {@code transfer}, to save or restore them. */
    public void exchange(DoubleUnaryOperator transfer) {
        product = transfer.applyAsDouble(product);
        exponent = (long) transfer.applyAsDouble((double) exponent);
    }
}
