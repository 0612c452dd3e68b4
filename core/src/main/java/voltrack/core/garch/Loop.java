package voltrack.core.garch;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import voltrack.core.internal.Simd;

/**
 * The loops of a {@link Kernel}, and which kernel should run each. They give the same bits, so only time is at stake.
 *
 * <p>Until the optimizing compiler has had it, vector code is fifty times slower than scalar code. So fitting begins
 * on the scalar kernel. Once enough work has been asked for, a thread runs the vector loop on dummy data until it has
 * turned fast, and later jobs get that.
 */
enum Loop {
    GARCH,
    GJR,
    DOT;

    /** Returns in all windows so far. The scalar kernel needs about as long for these as compiling takes. */
    private static final long WORTH_COMPILING = 10_000_000;
    /** A job so large that it should wait for the compiler. */
    private static final long WORTH_WAITING = 6 * WORTH_COMPILING;

    private static final int ROWS = 32;
    /** Calls of one row between timings. Many short calls get the whole method compiled, not just its running loop. */
    private static final int BURST = 500;
    /** Compiled, a call takes a tenth of this. Otherwise it takes ten times as long. */
    private static final long FAST_NANOS = 4000;

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    @SuppressWarnings("ImmutableEnumChecker") // Each loop is compiled once in a JVM.
    private final Progress progress = new Progress();

    private static final class Progress {
        final AtomicLong work = new AtomicLong();
        final AtomicBoolean begun = new AtomicBoolean();
        final CompletableFuture<Boolean> compiled = new CompletableFuture<>();
    }

    /** The kernel for a job whose windows hold about {@code work} returns in all. */
    Kernel kernelFor(long work) {
        if (progress.work.addAndGet(work) > WORTH_COMPILING && !progress.begun.getAndSet(true)) {
            Thread thread = new Thread(this::compile, "voltrack-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
        boolean fast = work > WORTH_WAITING ? progress.compiled.join() : progress.compiled.getNow(false);
        return fast ? new SimdKernel() : new ScalarKernel(1);
    }

    private void compile() {
        boolean fast = false;
        try {
            fast = Simd.AVAILABLE && turnsFast(new SimdKernel());
        } finally {
            progress.compiled.complete(fast);
        }
    }

    private boolean turnsFast(Kernel kernel) {
        double[] data = new double[Kernel.STRANDS * ROWS];
        double[] state = new double[Kernel.ROWS * kernel.lanes()];
        Arrays.fill(data, 1);
        Arrays.fill(state, 0.5);
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        while (System.nanoTime() < deadline) {
            for (int call = 0; call < BURST; call++) {
                run(kernel, data, 1, state);
            }
            Arrays.fill(state, 0.5);
            long start = System.nanoTime();
            run(kernel, data, ROWS, state);
            if (System.nanoTime() - start < FAST_NANOS) {
                return true;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(3));
        }
        return false;
    }

    private void run(Kernel kernel, double[] data, int rows, double[] state) {
        switch (this) {
            case GARCH -> kernel.garch(data, 0, rows, state);
            case GJR -> kernel.gjr(data, data, 0, rows, state);
            case DOT -> kernel.dot(data, data, rows * Kernel.STRANDS, state);
        }
    }
}
