package voltrack.reports.backtest.page;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import voltrack.data.Decision;
import voltrack.data.FileData;
import voltrack.data.Finding;
import voltrack.data.InputSeries;

/**
 * How one file was read, without its returns.
 *
 * @param file its path
 * @param decisions everything that was settled while reading it
 * @param doubts the findings on the file and on its series
 */
public record Reading(String file, List<Decision> decisions, List<Doubt> doubts) implements Serializable {
    /**
     * A finding and what it is about.
     *
     * @param subject a series' name, or the file's path
     * @param finding what was seen
     */
    public record Doubt(String subject, Finding finding) implements Serializable {}

    public Reading {
        decisions = List.copyOf(decisions);
        doubts = List.copyOf(doubts);
    }

    /** What the report needs of a file. */
    public static Reading of(FileData data) {
        List<Doubt> doubts = new ArrayList<>();
        for (Finding finding : data.findings()) {
            doubts.add(new Doubt(data.file().path(), finding));
        }
        for (InputSeries series : data.series()) {
            for (Finding finding : series.findings()) {
                doubts.add(new Doubt(series.name(), finding));
            }
        }
        return new Reading(data.file().path(), data.decisions(), doubts);
    }
}
