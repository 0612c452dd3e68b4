package voltrack.core.garch;

import java.util.function.IntSupplier;
import voltrack.core.model.Fit;
import voltrack.core.model.Schedule;
import voltrack.core.series.Returns;

/** One lane's way through a schedule: it takes a block at a time, steps through its windows and files their fits. */
final class BlockWindows {
    /** The most periods between a block's first window and its last. */
    private static final int BLOCK_PERIODS = 64;

    private final Returns returns;
    private final Schedule schedule;
    private final IntSupplier blocks;
    private final Fit[] fits;
    /** Sums of squares: from each row to the end of the block's first window, and from there to this window's end. */
    private final double[] headSums = new double[BLOCK_PERIODS];

    private double tailSum;
    private int origin;
    private int refit = -1;
    private int blockEnd;

    /** The returns of the whole block, and the current window's rows in them. */
    Returns span;

    int from;
    int to;
    boolean isFirstOfBlock;

    BlockWindows(Returns returns, Schedule schedule, IntSupplier blocks, Fit[] fits) {
        this.returns = returns;
        this.schedule = schedule;
        this.blocks = blocks;
        this.fits = fits;
        span = returns;
    }

    /** A block's windows overlap by at least three quarters. */
    static int blockLength(Schedule schedule) {
        return Math.max(1, Math.min(BLOCK_PERIODS, schedule.window() / 4) / schedule.refitEvery());
    }

    /** The most returns in a block. */
    static int capacity(Returns returns, Schedule schedule) {
        return schedule.expanding() ? returns.size() : Math.min(returns.size(), schedule.window() + BLOCK_PERIODS);
    }

    /** Moves to the next window, if any is left. */
    boolean next() {
        isFirstOfBlock = ++refit >= blockEnd;
        if (isFirstOfBlock && !openBlock()) {
            return false;
        }
        from = schedule.start(refit) - origin;
        for (; to < schedule.end(refit) - origin; to++) {
            tailSum += span.get(to) * span.get(to);
        }
        return true;
    }

    private boolean openBlock() {
        int length = blockLength(schedule);
        long first = (long) blocks.getAsInt() * length;
        if (first >= fits.length) {
            return false;
        }
        refit = (int) first;
        blockEnd = Math.min(fits.length, refit + length);
        origin = schedule.start(refit);
        span = returns.slice(origin, schedule.end(blockEnd - 1));
        to = schedule.end(refit) - origin;
        tailSum = 0;
        double sum = 0;
        for (int row = to - 1; row >= 0; row--) {
            sum += span.get(row) * span.get(row);
            headSums[Math.min(row, BLOCK_PERIODS - 1)] = sum;
        }
        return true;
    }

    /** Nothing is ever subtracted from the sums, so an outlier leaves no rounding behind it. */
    double meanSquare() {
        return (headSums[from] + tailSum) / (to - from);
    }

    void file(Fit fit) {
        fits[refit] = fit;
    }
}
