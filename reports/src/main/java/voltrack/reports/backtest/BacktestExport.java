package voltrack.reports.backtest;

import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;
import voltrack.backtest.Backtest;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.walk.Workers;
import voltrack.core.spec.UsageException;
import voltrack.data.Dataset;
import voltrack.reports.folder.OutputFolder;

/**
 * A whole backtest, from a dataset to the files of an output folder.
 *
 * @param settings the models, the schedule and the tests
 * @param details whether to write every forecast and every fit
 */
public record BacktestExport(BacktestSettings settings, boolean details) {
    /**
     * Runs the backtest and publishes its files.
     *
     * @param progress is told of work as it is done, on any thread, in shares that add up to 1
     * @throws UsageException if no series can be scored, in which case nothing is published
     */
    public BacktestSummary run(Dataset data, OutputFolder folder, Workers workers, DoubleConsumer progress)
            throws IOException {
        BacktestTables tables = new BacktestTables(folder, settings, details);
        int count = data.series().size();
        BacktestSummary summary =
                new Backtest(settings).run(data.series(), workers, tables, share -> progress.accept(share / count));
        requireResults(summary);
        tables.finish(summary, data.failures());
        folder.publish();
        return summary;
    }

    private static void requireResults(BacktestSummary summary) {
        if (summary.series().isEmpty()) {
            List<String> reasons =
                    Note.allOf(summary, List.of()).stream().map(Note::text).toList();
            throw new UsageException("no series can be scored\n" + String.join("\n", Terminal.firstFew(reasons, "")));
        }
    }
}
