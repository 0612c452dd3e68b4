package voltrack.backtest.track;

import java.util.Arrays;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.spec.UsageException;
import voltrack.core.stream.Estimate;

/** One estimate, of one series or of several jointly, with how far it has got. */
final class Follower implements Resumable {
    /** How a row stands to those before it. */
    enum Standing {
        NEW,
        SEEN,
        /** The last date of an earlier run, with other values. */
        REVISED
    }

    private static final long NEVER = -(1L << 53);
    private static final int REMEMBERED = 32;

    final Estimate estimate;
    /** The last usable values as written, and so for prices the base of the next return. */
    final double[] last;
    /** This step's values, as written and then as observed. */
    final double[] values;

    private long latest = NEVER;
    private long latestUsable = NEVER;
    private long resumedAt = NEVER;
    // This run's last few rows, to tell a repeat from a row that is out of order.
    private final long[] stamps = new long[REMEMBERED];
    private final long[] digests = new long[REMEMBERED];
    private final long[] lines = new long[REMEMBERED];
    private long taken;

    Follower(Estimate estimate, int series) {
        this.estimate = estimate;
        values = new double[series];
        last = new double[series];
        Arrays.fill(last, Double.NaN);
    }

    void resume(double[] saved) {
        State.restore(this, saved);
        resumedAt = latest;
    }

    /**
     * Places a dated row whose numbers are in {@link #values}.
     *
     * @throws UsageException if it is neither new nor a repeat
     */
    Standing place(Row row) {
        if (row.stamp <= resumedAt) {
            return row.stamp == latestUsable && !Arrays.equals(values, last) ? Standing.REVISED : Standing.SEEN;
        }
        long digest = 0;
        for (double value : values) {
            digest = 31 * digest + Double.doubleToLongBits(value + 0.0);
        }
        if (row.stamp > latest) {
            int slot = (int) (taken++ % REMEMBERED);
            stamps[slot] = row.stamp;
            digests[slot] = digest;
            lines[slot] = row.line;
            latest = row.stamp;
            return Standing.NEW;
        }
        for (int slot = 0; slot < Math.min(taken, REMEMBERED); slot++) {
            if (stamps[slot] == row.stamp) {
                if (digests[slot] != digest) {
                    throw new UsageException(
                            "lines " + lines[slot] + " and " + row.line + " give different values for " + row.date());
                }
                return Standing.SEEN;
            }
        }
        throw new UsageException(row.date() + " comes after " + row.resolution.label(latest)
                + ", but track needs its rows oldest first; sort them by date");
    }

    /** Makes one of the row's values the base of the next return, and gives the base before it. */
    double rebase(Row row, int series) {
        double before = last[series];
        last[series] = values[series];
        latestUsable = row.stamp;
        return before;
    }

    @Override
    public void exchange(State state) {
        latest = state.exchange(latest);
        latestUsable = state.exchange(latestUsable);
        state.exchange(last);
        estimate.exchange(state);
    }
}
