package voltrack.reports.backtest;

import java.util.ArrayList;
import java.util.List;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.result.Unscored;
import voltrack.data.FileFailure;
import voltrack.reports.table.Table;

/**
 * A row of {@code notes.csv}.
 *
 * @param series the series' name; empty for a file that could not be read
 * @param status {@code failed}, {@code skipped} or {@code note}
 * @param message what happened
 */
record Note(String series, String status, String message) {
    static final Table<Note> TABLE = Table.<Note>of()
            .with("series", Note::series)
            .with("status", Note::status)
            .with("message", Note::message);

    /** Failures first, then skipped series, then notes. */
    static List<Note> allOf(BacktestSummary summary, List<FileFailure> failures) {
        List<Note> notes = new ArrayList<>();
        failures.forEach(failure -> notes.add(new Note("", "failed", failure.message())));
        for (boolean failed : List.of(true, false)) {
            for (Unscored series : summary.unscored()) {
                if (series.failed() == failed) {
                    notes.add(new Note(series.name(), series.status(), series.reason()));
                }
            }
        }
        for (SeriesSummary series : summary.series()) {
            series.notes().forEach(note -> notes.add(new Note(series.name(), "note", note)));
        }
        return notes;
    }

    String text() {
        return status + ": " + series + ": " + message;
    }
}
