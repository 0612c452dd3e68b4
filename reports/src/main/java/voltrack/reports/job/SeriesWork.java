package voltrack.reports.job;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.job.IncrementalBacktest;
import voltrack.backtest.job.Snapshot;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.result.Unscored;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.reports.backtest.page.SeriesDigest;
import voltrack.reports.changes.Change;
import voltrack.reports.changes.SeriesChanges;

/** Everything that a run does for one series, on whichever thread or machine has its returns. Thread-safe. */
final class SeriesWork {
    /**
     * What another JVM needs in order to do the same work.
     *
     * @param job the job
     * @param fits the folder of stored fits
     * @param scratch the run's scratch folder
     * @param today the date of the run
     */
    record Recipe(JobFile job, String fits, String scratch, LocalDate today) implements Serializable {}

    final Recipe recipe;
    private final Job job;
    private final IncrementalBacktest backtest;

    /** The job must be that of the recipe. */
    SeriesWork(Job job, Recipe recipe) throws IOException {
        this.job = job;
        this.recipe = recipe;
        backtest = new IncrementalBacktest(job.settings(), Path.of(recipe.fits()));
    }

    /** The cause of a failure that should not have happened, with enough to report it. */
    static String bug(RuntimeException e) {
        StackTraceElement[] trace = e.getStackTrace();
        return "a bug in voltrack; please report it: " + e + (trace.length == 0 ? "" : " at " + trace[0]);
    }

    /**
     * Whatever goes wrong is the series' own failure, unless it is the disk's.
     *
     * @param before its snapshot from the last run, if it has one
     * @param seriesCount about how many series the run has
     */
    Evaluated evaluate(
            ReturnSeries series, @Nullable Snapshot before, int seriesCount, Workers workers, DoubleConsumer progress) {
        try {
            IncrementalBacktest.Evaluation evaluation = backtest.evaluate(series, workers, progress);
            if (!(evaluation.outcome() instanceof SeriesResult result)) {
                return new Evaluated.Dropped((Unscored) evaluation.outcome());
            }
            SeriesDigest digest = SeriesDigest.of(result, seriesCount);
            Snapshot now = Snapshot.of(series, result, job.settings().seed(), before);
            List<Change> changes =
                    new ArrayList<>(new SeriesChanges(job.alerts, series, result).between(before, now, recipe.today()));
            evaluation.troubles().forEach(trouble -> changes.add(Change.ofState(series.name(), trouble)));
            String details = job.export.details()
                    ? DetailParts.write(result, job.settings().levels(), Path.of(recipe.scratch()))
                    : "";
            return new Evaluated.Scored(
                    result.summary(), digest, now, changes, details, evaluation.fits(), evaluation.reused());
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        } catch (RuntimeException e) {
            return new Evaluated.Dropped(new Unscored(series.name(), bug(e), true));
        }
    }
}
