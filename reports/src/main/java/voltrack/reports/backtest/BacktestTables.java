package voltrack.reports.backtest;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.result.Standing;
import voltrack.reports.columns.ResultColumns;
import voltrack.reports.folder.OutputFolder;
import voltrack.reports.table.RowWriter;

/** Writes the CSV tables that have no row per forecast. Those of covariance are not among them. */
final class BacktestTables {
    private final List<Part<?>> parts;
    private final RowWriter<Standing> leaderboard;
    private final RowWriter<Note> notes;

    /** Starts every table at once, so that a file in the way is found before any work is done. */
    BacktestTables(OutputFolder folder, BacktestSettings settings) throws IOException {
        parts = List.of(
                new Part<>(folder.rows("summary.csv", ResultColumns.SCORES), SeriesSummary::scores),
                new Part<>(folder.rows("latest.csv", ResultColumns.LATEST), SeriesSummary::latest),
                new Part<>(folder.rows("risk.csv", ResultColumns.RISKS), SeriesSummary::risks),
                new Part<>(folder.rows("years.csv", ResultColumns.YEARS), SeriesSummary::years),
                new Part<>(folder.rows("incidents.csv", ResultColumns.INCIDENTS), SeriesSummary::incidents));
        leaderboard = folder.rows("leaderboard.csv", ResultColumns.leaderboard(settings.levels()));
        notes = folder.rows("notes.csv", Note.TABLE);
    }

    void write(RunResults findings) throws IOException {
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
