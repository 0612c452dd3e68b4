package voltrack.core.recursive;

import voltrack.core.spec.Internal;

/**
 * The inner loops of matrices and statistics, each over the indices from {@code from} to the end. Every array takes the
 * same index, which is what lets the JIT vectorize them; no element's result depends on whether it does.
 */
@Internal
public final class Loops {
    private Loops() {}

    /** y += a x. */
    public static void add(double[] y, double a, double[] x, int from) {
        for (int i = from; i < y.length; i++) {
            y[i] += a * x[i];
        }
    }

    /** y = a y. */
    public static void scale(double[] y, double a, int from) {
        for (int i = from; i < y.length; i++) {
            y[i] *= a;
        }
    }

    /** A new array of x[i] y[i]. */
    public static double[] product(double[] x, double[] y) {
        double[] product = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            product[i] = x[i] * y[i];
        }
        return product;
    }

    /** y = keep y + a x. */
    public static void blend(double keep, double[] y, double a, double[] x, int from) {
        for (int i = from; i < y.length; i++) {
            y[i] = keep * y[i] + a * x[i];
        }
    }

    /** y += sign times the sum of weights[k] columns[k] for k in [first, end), four columns to a pass over y. */
    public static void addColumns(
            double[] y, double sign, double[] weights, double[][] columns, int first, int end, int from) {
        int k = first;
        for (; k + 4 <= end; k += 4) {
            double a0 = sign * weights[k];
            double a1 = sign * weights[k + 1];
            double a2 = sign * weights[k + 2];
            double a3 = sign * weights[k + 3];
            double[] x0 = columns[k];
            double[] x1 = columns[k + 1];
            double[] x2 = columns[k + 2];
            double[] x3 = columns[k + 3];
            for (int i = from; i < y.length; i++) {
                y[i] += (a0 * x0[i] + a1 * x1[i]) + (a2 * x2[i] + a3 * x3[i]);
            }
        }
        for (; k < end; k++) {
            add(y, sign * weights[k], columns[k], from);
        }
    }

    /** The inner product, in four sums so that the additions overlap. */
    public static double dot(double[] x, double[] y, int from) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int i = from;
        for (; i < x.length - 3; i += 4) {
            s0 += x[i] * y[i];
            s1 += x[i + 1] * y[i + 1];
            s2 += x[i + 2] * y[i + 2];
            s3 += x[i + 3] * y[i + 3];
        }
        for (; i < x.length; i++) {
            s0 += x[i] * y[i];
        }
        return (s0 + s1) + (s2 + s3);
    }
}
