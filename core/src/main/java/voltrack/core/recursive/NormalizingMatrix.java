package voltrack.core.recursive;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.lu.LUDecompositionAlt_DDRM;

/** The Gamma of one {@link Recursion}, with the psi that has waited for it to become invertible. */
final class NormalizingMatrix implements Resumable {
    /** A pivot this small beside its column is rounding error. */
    private static final double SINGULAR = 1e-12;

    private final Normalizer normalizer;
    private final DMatrixRMaj gamma;
    private final double[] waiting;
    private final LUDecompositionAlt_DDRM lu = new LUDecompositionAlt_DDRM();

    NormalizingMatrix(Normalizer normalizer, int dimension) {
        this.normalizer = normalizer;
        gamma = new DMatrixRMaj(dimension, dimension);
        waiting = new double[dimension];
    }

    /** Advances Gamma and replaces {@code psi} by {@code Gamma^-1 psi}, or returns false if Gamma is singular. */
    boolean divide(double[] theta, double[] x, double[] psi) {
        normalizer.update(theta, x, gamma.data);
        boolean invertible = lu.decompose(gamma) && hasSoundPivots();
        for (int i = 0; i < psi.length; i++) {
            psi[i] += waiting[i];
            waiting[i] = invertible ? 0 : psi[i];
        }
        if (invertible) {
            lu._solveVectorInternal(psi);
        }
        return invertible;
    }

    private boolean hasSoundPivots() {
        for (int j = 0; j < waiting.length; j++) {
            double pivot = Math.abs(lu.getLU().unsafe_get(j, j));
            for (int i = 0; i < waiting.length; i++) {
                if (!(pivot > SINGULAR * Math.abs(gamma.unsafe_get(i, j)))) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public void exchange(State state) {
        state.exchange(gamma.data);
        state.exchange(waiting);
    }
}
