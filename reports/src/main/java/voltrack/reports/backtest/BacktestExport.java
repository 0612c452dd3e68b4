package voltrack.reports.backtest;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import voltrack.backtest.Backtest;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.covariance.CovarianceResult;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.result.SeriesOutcome;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.UsageException;
import voltrack.data.Dataset;
import voltrack.reports.backtest.page.BacktestReport;
import voltrack.reports.backtest.page.Reading;
import voltrack.reports.backtest.page.SeriesDigest;
import voltrack.reports.covariance.CovarianceTables;
import voltrack.reports.folder.OutputFolder;

/**
 * A whole backtest, from a dataset to the tables and the report in an output folder.
 *
 * @param settings the models, the schedule and the tests
 * @param covariance the covariance models, and the portfolio
 * @param details whether to write every forecast and every fit
 * @param command the words of a command that repeats the run, for the report; may be empty
 */
public record BacktestExport(
        BacktestSettings settings, CovarianceRequest covariance, boolean details, List<String> command) {
    /** The name of the report within the folder. */
    public static final String REPORT = "report.html";

    /** Covariance reports no progress of its own, and is counted as this share of the whole. */
    private static final double COVARIANCE_SHARE = 0.3;

    public BacktestExport {
        command = List.copyOf(command);
    }

    /** With the default covariance models, and no details. */
    public BacktestExport(BacktestSettings settings) {
        this(settings, CovarianceRequest.DEFAULT, false, List.of());
    }

    /**
     * Runs the backtest and publishes its files.
     *
     * @param progress is told of work as it is done, on any thread, in shares that add up to 1
     * @throws UsageException if no series can be scored, in which case nothing is published
     */
    public Findings run(Dataset data, OutputFolder folder, Workers workers, DoubleConsumer progress)
            throws IOException {
        List<ReturnSeries> series = data.series();
        settings.external().checkAgainst(series.stream().map(ReturnSeries::name).toList());
        BacktestTables tables = new BacktestTables(folder, settings, details);
        Writer page = folder.writer(REPORT);
        BacktestReport report = new BacktestReport(settings);

        List<String> notes = new ArrayList<>();
        double covarianceShare = covariance.appliesTo(series.size()) ? COVARIANCE_SHARE : 0;
        Optional<CovarianceResult> matrices = covariance.run(series, settings, workers, notes::add);
        progress.accept(covarianceShare);
        if (matrices.isPresent()) {
            for (CovarianceTables.File<?> file : CovarianceTables.files(matrices.get(), details)) {
                file.write(folder.writer(file.name()));
            }
        }

        BacktestSummary summary = new Backtest(settings)
                .run(
                        series,
                        workers,
                        outcome -> Digested.of(outcome, series.size()),
                        digested -> {
                            tables.accept(digested.outcome());
                            digested.digest().ifPresent(report::add);
                        },
                        share -> progress.accept(share * (1 - covarianceShare) / series.size()));
        Findings findings = new Findings(summary, matrices, data.failures(), notes);
        findings.requireResults();

        tables.finish(findings);
        data.files().forEach(file -> report.add(Reading.of(file)));
        data.failures().forEach(report::add);
        matrices.ifPresent(report::add);
        notes.forEach(report::note);
        report.command(command);
        report.page(summary).write(page);
        folder.publish();
        return findings;
    }

    /** An outcome with its part of the report, which is costly and so is made on the worker. */
    private record Digested(SeriesOutcome outcome, Optional<SeriesDigest> digest) {
        static Digested of(SeriesOutcome outcome, int seriesCount) {
            return new Digested(
                    outcome,
                    outcome instanceof SeriesResult result
                            ? Optional.of(SeriesDigest.of(result, seriesCount))
                            : Optional.empty());
        }
    }
}
