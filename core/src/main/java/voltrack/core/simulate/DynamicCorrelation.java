package voltrack.core.simulate;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;

/** The running Q of a dynamic {@link Correlation}. */
final class DynamicCorrelation {
    private final Correlation law;
    private final int size;
    private final DMatrixRMaj q;
    private final DMatrixRMaj work;
    private final DMatrixRMaj lower;
    private final CholeskyDecomposition_F64<DMatrixRMaj> cholesky;

    DynamicCorrelation(Correlation law, int size) {
        this.law = law;
        this.size = size;
        q = new DMatrixRMaj(size, size);
        work = new DMatrixRMaj(size, size);
        lower = new DMatrixRMaj(size, size);
        cholesky = DecompositionFactory_DDRM.chol(size, true);
        Arrays.setAll(q.data, at -> target(at / size, at % size));
    }

    private double target(int i, int j) {
        return i == j ? 1 : law.rho();
    }

    double between(int i, int j) {
        return q.get(i, j) / Math.sqrt(q.get(i, i) * q.get(j, j));
    }

    /** Gives independent draws the current correlation, in place. */
    void correlate(double[] draws) {
        work.setTo(q);
        if (!cholesky.decompose(work)) {
            throw new IllegalArgumentException("the simulated correlation is singular: lower rho or a + b");
        }
        cholesky.getT(lower);
        for (int i = size - 1; i >= 0; i--) {
            double sum = 0;
            for (int j = 0; j <= i; j++) {
                sum += lower.unsafe_get(i, j) * draws[j];
            }
            draws[i] = sum / Math.sqrt(q.get(i, i));
        }
    }

    void observe(double[] z) {
        double rest = 1 - law.a() - law.b();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                q.unsafe_set(i, j, rest * target(i, j) + law.a() * (z[i] * z[j]) + law.b() * q.unsafe_get(i, j));
            }
        }
    }
}
