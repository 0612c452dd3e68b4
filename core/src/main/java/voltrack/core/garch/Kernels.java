package voltrack.core.garch;

import voltrack.core.internal.Simd;

/** Chooses between the kernels, which give the same bits. */
final class Kernels {
    static final int LANES = Simd.AVAILABLE ? SimdKernel.LANES : 1;

    private static final Kernel BEST = Simd.AVAILABLE ? SimdKernel.create() : new ScalarKernel(1);

    private Kernels() {}

    static Kernel fastest() {
        return BEST;
    }
}
