package voltrack.core.recursive;

import java.util.Arrays;

/** A function of one observation. In scheme (3.1) it is the one-observation estimator T. */
@FunctionalInterface
public interface Statistic {
    /** {@code T(x) = x}: the mean of a Gaussian, in any dimension. */
    Statistic MEAN = (x, value) -> {
        requireLength(x, value.length);
        System.arraycopy(x, 0, value, 0, value.length);
    };

    /** {@code T(x) = x} for an x of 0 or 1: the probability of an event. */
    Statistic BERNOULLI = (x, value) -> {
        for (double outcome : x) {
            if (outcome != 0 && outcome != 1) {
                throw new IllegalArgumentException("a Bernoulli observation must be 0 or 1, got " + outcome);
            }
        }
        MEAN.evaluate(x, value);
    };

    /** {@code T(x) = x^2}, for each component: the variance about a zero mean. */
    Statistic VARIANCE = (x, value) -> {
        requireLength(x, value.length);
        for (int i = 0; i < value.length; i++) {
            value[i] = x[i] * x[i];
        }
    };

    /** {@code T(x) = x x'}, row by row: the covariance matrix about a zero mean, as in (3.4). */
    Statistic COVARIANCE = (x, value) -> {
        requireLength(x, (int) Math.sqrt(value.length));
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < x.length; j++) {
                value[i * x.length + j] = x[i] * x[j];
            }
        }
    };

    /** Fills {@code value}. */
    void evaluate(double[] x, double[] value);

    /** For N observations per step, each of {@code width} numbers and laid end to end: the mean of their values. */
    default Statistic averaged(int width) {
        return (batch, mean) -> {
            if (width < 1 || batch.length == 0 || batch.length % width != 0) {
                throw new IllegalArgumentException(
                        "need whole observations of " + width + " numbers, got " + batch.length + " numbers");
            }
            double[] value = new double[mean.length];
            Arrays.fill(mean, 0);
            for (int n = 1; n * width <= batch.length; n++) {
                evaluate(Arrays.copyOfRange(batch, (n - 1) * width, n * width), value);
                Scheme.step(mean, value, 1.0 / n);
            }
        };
    }

    private static void requireLength(double[] x, int length) {
        if (x.length != length) {
            throw new IllegalArgumentException("need an observation of " + length + " numbers, got " + x.length);
        }
    }
}
