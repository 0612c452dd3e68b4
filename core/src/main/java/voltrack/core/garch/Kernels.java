package voltrack.core.garch;

import java.util.concurrent.atomic.AtomicLong;
import voltrack.core.internal.Simd;

/** Chooses between the kernels. They give the same bits, so the choice affects only the time. */
final class Kernels {
    /** Vector code crawls until it is compiled, which takes about as long as the scalar kernel needs for this much. */
    private static final long WORTH_COMPILING = 12_000_000;

    private static final AtomicLong workSoFar = new AtomicLong();

    private Kernels() {}

    /** The kernel for a job whose windows hold about {@code work} returns in all. */
    static Kernel forWork(long work) {
        return workSoFar.addAndGet(work) > WORTH_COMPILING && Simd.AVAILABLE ? new SimdKernel() : new ScalarKernel(1);
    }
}
