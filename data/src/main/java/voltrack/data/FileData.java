package voltrack.data;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import voltrack.data.result.Decision;
import voltrack.data.result.Doubt;
import voltrack.data.result.Finding;

/**
 * What one file held.
 *
 * @param file the file
 * @param decisions everything that was settled while reading it
 * @param findings doubts about the file as a whole; each series has its own too
 * @param series its series, in the file's order
 * @param unselected the names of its series that {@link ReadOption#SERIES} left out
 */
public record FileData(
        InputFile file,
        List<Decision> decisions,
        List<Finding> findings,
        List<InputSeries> series,
        List<String> unselected)
        implements Serializable {
    public FileData {
        decisions = List.copyOf(decisions);
        findings = List.copyOf(findings);
        series = List.copyOf(series);
        unselected = List.copyOf(unselected);
    }

    /** The findings on the file and on its series. */
    public List<Doubt> doubts() {
        List<Doubt> doubts = new ArrayList<>();
        findings.forEach(finding -> doubts.add(new Doubt(file.title(), "", finding)));
        for (InputSeries input : series) {
            input.findings().forEach(finding -> doubts.add(new Doubt(file.title(), input.name(), finding)));
        }
        return doubts;
    }

    /** The same with every series empty, for a caller that streams files and keeps only how they were read. */
    public FileData withoutReturns() {
        return new FileData(
                file,
                decisions,
                findings,
                series.stream().map(InputSeries::withoutReturns).toList(),
                unselected);
    }
}
