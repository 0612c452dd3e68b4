package voltrack.core.covariance;

import java.util.ArrayList;
import java.util.List;
import voltrack.core.recursive.Loops;

/**
 * The distribution of a vector's missing entries M given the rest O, under a zero-mean normal with covariance A.
 *
 * <p>With P the inverse of A, the mean is -P[M,M]^-1 P[M,O] x[O], the covariance is P[M,M]^-1, and det A[O,O] is det A
 * det P[M,M]. So m gaps cost O(m d²), and A[O,O] is never factored.
 */
final class Conditional {
    /** Only keeps rounding from making a pivot negative. */
    private static final double FLOOR = 1e-14;

    private final Cholesky factor;
    private final int[] missing;
    private final double[][] whitenedAxes;
    private final Cholesky precision;

    /** For the entries that are NaN in {@code pattern}. */
    Conditional(Cholesky factor, double[] pattern) {
        this.factor = factor;
        missing = new int[countMissing(pattern)];
        whitenedAxes = new double[missing.length][];
        Symmetric block = new Symmetric(missing.length);
        for (int i = 0, m = 0; m < missing.length; i++) {
            if (Double.isNaN(pattern[i])) {
                missing[m] = i;
                whitenedAxes[m] = new double[pattern.length];
                whitenedAxes[m][i] = 1;
                factor.whiten(whitenedAxes[m]);
                for (int k = 0; k <= m; k++) {
                    block.set(k, m, Loops.dot(whitenedAxes[k], whitenedAxes[m], i));
                }
                m++;
            }
        }
        precision = new Cholesky(missing.length);
        precision.factor(block, FLOOR);
    }

    static int countMissing(double[] values) {
        int count = 0;
        for (double value : values) {
            count += Double.isNaN(value) ? 1 : 0;
        }
        return count;
    }

    /** Overwrites the missing entries with their conditional mean. */
    void fill(double[] vector) {
        if (missing.length == 0) {
            return;
        }
        for (int i : missing) {
            vector[i] = 0;
        }
        double[] whitened = vector.clone();
        factor.whiten(whitened);
        double[] mean = new double[missing.length];
        for (int m = 0; m < mean.length; m++) {
            mean[m] = -Loops.dot(whitenedAxes[m], whitened, missing[m]);
        }
        precision.solve(mean);
        scatter(mean, vector);
    }

    /** Vectors whose outer products sum to the conditional covariance. */
    List<double[]> spread(int size) {
        List<double[]> vectors = new ArrayList<>();
        for (int m = 0; m < missing.length; m++) {
            double[] axis = new double[missing.length];
            axis[m] = 1;
            precision.whitenTransposed(axis);
            double[] vector = new double[size];
            scatter(axis, vector);
            vectors.add(vector);
        }
        return vectors;
    }

    /** ln det A[O,O]. */
    double observedLogDeterminant() {
        return factor.logDeterminant() + (missing.length == 0 ? 0 : precision.logDeterminant());
    }

    private void scatter(double[] values, double[] vector) {
        for (int m = 0; m < missing.length; m++) {
            vector[missing[m]] = values[m];
        }
    }
}
