package voltrack.reports.inspect;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import voltrack.core.spec.Names;
import voltrack.data.Dataset;
import voltrack.data.FileData;
import voltrack.data.InputSeries;
import voltrack.data.result.Decision;
import voltrack.data.result.Finding;
import voltrack.reports.table.Table;

/** One row for each series that was read, and the decisions and findings behind them. */
public final class Inspection {
    /**
     * A series with the file that it came from.
     *
     * @param data the file
     * @param input the series
     */
    public record Row(FileData data, InputSeries input) {}

    /** The columns that fit a terminal. */
    public static final Table<Row> BRIEF = Table.<Row>of()
            .with("series", row -> row.input.name())
            .with("column", row -> row.input.column())
            .with("kind", row -> row.input.kind().label())
            .with("observations", row -> row.input.observations())
            .with("returns", row -> row.input.series().size())
            .with("first", row -> row.input.first())
            .with("last", row -> row.input.last())
            .with("sd", row -> row.input.standardDeviation());

    /** Every column, for scripts. */
    public static final Table<Row> FULL = BRIEF.with(
                    "unit", row -> row.input.unit().label())
            .with("periods_per_year", row -> row.input.series().periodsPerYear())
            .with("file", row -> row.data.file().path())
            .with(
                    "findings",
                    row -> Stream.concat(row.data.findings().stream(), row.input.findings().stream())
                            .map(finding -> finding.kind().label() + " " + finding.text())
                            .collect(Collectors.joining(" | ")));

    private Inspection() {}

    /** The rows of both tables. */
    public static List<Row> rows(Dataset dataset) {
        List<Row> rows = new ArrayList<>();
        for (FileData data : dataset.files()) {
            for (InputSeries input : data.series()) {
                rows.add(new Row(data, input));
            }
        }
        return rows;
    }

    /** Writes each file's decisions, as the options that would override them, and then its findings. */
    public static void explain(Dataset dataset, PrintWriter out) {
        for (FileData data : dataset.files()) {
            out.println();
            line(out, data.file().path() + " was read as if with");
            for (Decision decision : data.decisions()) {
                String option = decision.option().flag() + " " + decision.choice();
                line(out, "  " + option + " ".repeat(Math.max(2, 28 - option.length())) + decision.reason());
            }
            List<String> findings = new ArrayList<>();
            for (Finding finding : data.findings()) {
                findings.add(finding.text());
            }
            for (InputSeries input : data.series()) {
                for (Finding finding : input.findings()) {
                    findings.add(input.name() + ", " + finding.text());
                }
            }
            out.println(findings.isEmpty() ? "No findings." : "Findings");
            findings.forEach(finding -> line(out, "  " + finding));
        }
    }

    /** Headers come from the file, and must not steer the terminal. */
    private static void line(PrintWriter out, String text) {
        out.println(Names.plain(text));
    }
}
