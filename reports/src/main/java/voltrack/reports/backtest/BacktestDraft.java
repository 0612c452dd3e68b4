package voltrack.reports.backtest;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import voltrack.backtest.covariance.CovarianceResult;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.UsageException;
import voltrack.data.Dataset;
import voltrack.reports.backtest.page.BacktestReport;
import voltrack.reports.backtest.page.SeriesDigest;
import voltrack.reports.covariance.CovarianceTables;
import voltrack.reports.folder.OutputFolder;
import voltrack.reports.page.Page;
import voltrack.reports.page.Section;

/** The tables and the report of a backtest under way, wherever its series are evaluated. Owned by one thread. */
public final class BacktestDraft {
    private final BacktestExport export;
    private final OutputFolder folder;
    private final BacktestTables tables;
    private final Writer page;
    private final BacktestReport report;
    private final List<String> notes = new ArrayList<>();
    private Optional<CovarianceResult> matrices = Optional.empty();

    /** Starts every file at once, but for the {@link DetailTables} and those of covariance. */
    public BacktestDraft(BacktestExport export, OutputFolder folder) throws IOException {
        this.export = export;
        this.folder = folder;
        tables = new BacktestTables(folder, export.settings());
        page = folder.writer(BacktestExport.REPORT);
        report = new BacktestReport(export.settings());
    }

    /** Checks the external forecasts against the run's series, and notes those that will not be scored. */
    public void checkExternal(List<ReturnSeries> series) {
        notes.addAll(export.settings()
                .external()
                .checkAgainst(series.stream().map(ReturnSeries::name).toList()));
    }

    /** Runs the covariance models and writes their tables. Where none applies, the series' returns are not read. */
    public void addCovariance(List<ReturnSeries> series, Workers workers) throws IOException {
        matrices = export.covariance().run(series, export.settings(), workers, notes::add);
        if (matrices.isPresent()) {
            for (CovarianceTables.File<?> file : CovarianceTables.files(matrices.get(), export.details())) {
                file.write(folder.writer(file.name()));
            }
        }
    }

    /** Adds a scored series. Add each one, in the order of the input. */
    public void add(SeriesDigest digest) {
        report.add(digest);
    }

    /**
     * Writes the tables, and the report with the {@code opening} sections first. Nothing is published.
     *
     * @param data how the files were read; its returns are not used
     * @throws UsageException if no series was scored
     */
    public Findings finish(BacktestSummary summary, Dataset data, List<Section> opening) throws IOException {
        Findings findings = new Findings(summary, matrices, data.failures(), data.doubts(), notes);
        findings.requireResults();
        tables.write(findings);

        report.add(data);

        matrices.ifPresent(report::add);
        notes.forEach(report::note);
        report.command(export.command());
        Page plain = report.page(summary);
        List<Section> sections = new ArrayList<>(opening);
        sections.addAll(plain.sections());
        new Page(plain.title(), plain.subtitle(), sections).write(page);
        return findings;
    }
}
