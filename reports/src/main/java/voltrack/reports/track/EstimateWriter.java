package voltrack.reports.track;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.track.Estimates;
import voltrack.backtest.track.Tracking;
import voltrack.data.result.Doubt;
import voltrack.reports.table.RowWriter;
import voltrack.reports.table.Table;
import voltrack.reports.table.Table.Column;

/** Writes estimates as they come. A flush fails once nobody is reading, which ends the run without saving its state. */
public final class EstimateWriter implements Tracking.Sink, Closeable {
    /** Starts a table, whose columns are known only once the input's header has been read. */
    @FunctionalInterface
    public interface Opener {
        /** The open table. */
        RowWriter<Estimates> open(Table<Estimates> table) throws IOException;
    }

    /** Aligned text is held until a flush, so flushes must come whatever the input does. */
    private static final int CELLS_PER_FLUSH = 100_000;

    private final Opener opener;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private @Nullable RowWriter<Estimates> rows;
    private int width;
    private int held;

    /** Writes the table that {@code opener} starts on {@code out}, which is not closed, and hands lines of doubts to {@code warnings}. */
    public EstimateWriter(Opener opener, PrintWriter out, Consumer<String> warnings) {
        this.warnings = warnings;
        this.opener = opener;
        this.out = out;
    }

    @Override
    public void begin(List<String> names, boolean isLong) throws IOException {
        List<Column<Estimates>> columns = new ArrayList<>();
        columns.add(new Column<>("date", Estimates::date));
        if (isLong) {
            columns.add(new Column<>("series", Estimates::series));
        }
        for (int i = 0; i < names.size(); i++) {
            int column = i;
            columns.add(new Column<>(names.get(i), row -> row.value(column)));
        }
        width = columns.size();
        rows = opener.open(new Table<>(columns));
    }

    @Override
    public void write(Estimates row) throws IOException {
        Objects.requireNonNull(rows).write(row);
        held += width;
        if (held >= CELLS_PER_FLUSH) {
            flush();
        }
    }

    @Override
    public void warn(List<Doubt> doubts) {
        Doubt.summary(doubts).forEach(warnings);
    }

    @Override
    public void flush() throws IOException {
        if (rows != null && held > 0) {
            rows.flush();
            held = 0;
        }
        if (out.checkError()) {
            throw new IOException("cannot write the output");
        }
    }

    @Override
    public void close() throws IOException {
        if (rows != null) {
            rows.close();
        }
    }
}
