package voltrack.reports.backtest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import voltrack.backtest.Backtest;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.result.SeriesOutcome;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.UsageException;
import voltrack.data.Dataset;
import voltrack.reports.backtest.page.SeriesDigest;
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

        BacktestDraft draft = new BacktestDraft(this, folder);
        draft.checkExternal(series);
        DetailTables detailTables = details
                ? new DetailTables(
                        folder.writer(DetailTables.FORECASTS), folder.writer(DetailTables.FITS), settings.levels())
                : null;

        double covarianceShare = covariance.appliesTo(series.size()) ? COVARIANCE_SHARE : 0;
        draft.addCovariance(series, workers);
        progress.accept(covarianceShare);

        BacktestSummary summary = new Backtest(settings)
                .run(
                        series,
                        workers,
                        outcome -> Digested.of(outcome, series.size()),
                        digested -> {
                            if (detailTables != null && digested.outcome() instanceof SeriesResult result) {
                                write(detailTables, result);
                            }
                            digested.digest().ifPresent(draft::add);
                        },
                        share -> progress.accept(share * (1 - covarianceShare) / series.size()));
        Findings findings = draft.finish(summary, data, List.of());
        folder.publish();
        return findings;
    }

    private static void write(DetailTables tables, SeriesResult result) {
        try {
            tables.write(result);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the details: " + e.getMessage(), e);
        }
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
