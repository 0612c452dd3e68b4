package voltrack.core.garch;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import voltrack.core.model.Bookmark;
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

    Bookmark start = Bookmark.NONE;
    private Consumer<Bookmark> end = bookmark -> {};

    BlockWindows(Returns returns, Schedule schedule, IntSupplier blocks, Fit[] fits) {
        this.returns = returns;
        this.schedule = schedule;
        this.blocks = blocks;
        this.fits = fits;
        span = returns;
    }

    /** Goes on from where an earlier run left off, and tells {@code to} where this one does. */
    BlockWindows between(Bookmark from, Consumer<Bookmark> to) {
        start = from;
        end = to;
        return this;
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
        refit = start.fits() > refit && start.fits() < blockEnd ? start.fits() : refit;
        return true;
    }

    /** Whether this window, in mid-block, is the one that {@link #start} leads to. */
    boolean isResumed() {
        return refit == start.fits() && !start.state().isEmpty();
    }

    /** Whether the schedule ends at this window, in mid-block. */
    boolean isCutShort() {
        return refit == fits.length - 1 && fits.length % blockLength(schedule) != 0;
    }

    void leaveOff(List<Double> state) {
        end.accept(new Bookmark(fits.length, state));
    }

    /** Nothing is ever subtracted from the sums, so an outlier leaves no rounding behind it. */
    double meanSquare() {
        return (headSums[from] + tailSum) / (to - from);
    }

    void file(Fit fit) {
        fits[refit] = fit;
    }
}
