package voltrack.backtest.track;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.UsageException;
import voltrack.data.RowStream;
import voltrack.data.StreamRow;

/** A stream's rows. Input that starts newest first, as many vendors' do, has to be read whole and turned round. */
final class OldestFirst {
    private static final int MOST_PEEKED = 100_000;
    private static final long MOST_HELD_VALUES = 50_000_000;
    /** What a row costs besides its values, counted in values. */
    private static final int ROW_OVERHEAD = 16;

    private final RowStream stream;
    private final Deque<StreamRow> ahead = new ArrayDeque<>();
    private boolean ended;

    /** A live feed, whose next row is long in coming, is taken to be oldest first rather than held back. */
    OldestFirst(RowStream stream) {
        this.stream = stream;
        List<StreamRow> rows = new ArrayList<>();
        while (rows.size() < MOST_PEEKED && direction(rows) == 0 && stream.hasNextSoon() && advance()) {
            rows.add(stream.row());
        }
        if (direction(rows) < 0) {
            while (advance()) {
                rows.add(stream.row());
                if ((long) rows.size() * (rows.get(0).width() + ROW_OVERHEAD) > MOST_HELD_VALUES) {
                    throw new UsageException("the input is newest first and too large to turn round; sort it by date");
                }
            }
            rows.sort(Comparator.comparingLong(row -> row.stamp()));
        }
        ahead.addAll(rows);
    }

    private static int direction(List<StreamRow> rows) {
        return rows.isEmpty()
                ? 0
                : Long.compare(rows.get(rows.size() - 1).stamp(), rows.get(0).stamp());
    }

    private boolean advance() {
        ended = ended || !stream.next();
        return !ended;
    }

    /** The row that {@link #next} will give, or null at the end. */
    @Nullable
    StreamRow peek() {
        if (ahead.isEmpty() && advance()) {
            ahead.add(stream.row());
        }
        return ahead.peek();
    }

    /** The next row, or null at the end. */
    @Nullable
    StreamRow next() {
        return !ahead.isEmpty() ? ahead.poll() : advance() ? stream.row() : null;
    }
}
