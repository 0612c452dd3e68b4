package voltrack.reports.backtest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.result.SeriesOutcome;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.result.Standing;
import voltrack.reports.folder.OutputFolder;
import voltrack.reports.table.RowWriter;

/**
 * Writes a backtest's CSV tables. Give it each outcome in the order of the input, and then {@link #finish} it. Without
 * details, the outcomes may be left out: the summary is enough.
 */
public final class BacktestTables implements Consumer<SeriesOutcome> {
    private final List<Part<?>> parts;
    private final RowWriter<Standing> leaderboard;
    private final RowWriter<Note> notes;
    private final @Nullable DetailTables details;

    /** Starts every table at once, so that a file in the way is found before any work is done. */
    public BacktestTables(OutputFolder folder, BacktestSettings settings, boolean details) throws IOException {
        parts = List.of(
                new Part<>(folder.rows("summary.csv", SummaryTables.SCORES), SeriesSummary::scores),
                new Part<>(folder.rows("latest.csv", SummaryTables.LATEST), SeriesSummary::latest),
                new Part<>(folder.rows("risk.csv", SummaryTables.RISKS), SeriesSummary::risks),
                new Part<>(folder.rows("years.csv", SummaryTables.YEARS), SeriesSummary::years),
                new Part<>(folder.rows("incidents.csv", SummaryTables.INCIDENTS), SeriesSummary::incidents));
        leaderboard = folder.rows("leaderboard.csv", SummaryTables.leaderboard(settings.levels()));
        notes = folder.rows("notes.csv", Note.TABLE);
        this.details = details ? new DetailTables(folder, settings.levels()) : null;
    }

    @Override
    public void accept(SeriesOutcome outcome) {
        if (details != null && outcome instanceof SeriesResult result) {
            try {
                details.write(result);
            } catch (IOException e) {
                throw new UncheckedIOException("cannot write the details: " + e.getMessage(), e);
            }
        }
    }

    /** Writes the tables that have no row per forecast. Those of covariance are not among them. */
    public void finish(Findings findings) throws IOException {
        BacktestSummary summary = findings.summary();
        for (Part<?> part : parts) {
            part.write(summary);
        }
        writeAll(leaderboard, summary.leaderboard());
        writeAll(notes, Note.allOf(findings));
    }

    private static <R> void writeAll(RowWriter<R> writer, List<R> rows) throws IOException {
        for (R row : rows) {
            writer.write(row);
        }
    }

    /** A table that has some rows from each series. */
    private record Part<R>(RowWriter<R> writer, Function<SeriesSummary, List<R>> rows) {
        void write(BacktestSummary summary) throws IOException {
            for (SeriesSummary series : summary.series()) {
                writeAll(writer, rows.apply(series));
            }
        }
    }
}
