package voltrack.backtest.size;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import voltrack.backtest.Backtest;
import voltrack.backtest.SeriesPlan;
import voltrack.backtest.result.Unscored;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.UsageException;

/**
 * Sizes alpha from the drift of each series and of all together, and tests that out of sample against the alpha in use
 * and the likelihood's. It skips the series, and scores the dates, that a backtest with the same window would.
 *
 * @param settings what to compare
 */
public record SizeStudy(SizeSettings settings) {
    /** Runs on the calling thread. */
    public SizeResult run(List<ReturnSeries> series) {
        return run(series, Workers.NONE, share -> {});
    }

    /**
     * The same result for any number of workers.
     *
     * @param progress is told of work as it is done, in shares that add up to 1
     * @throws UsageException if every series has to be skipped
     */
    public SizeResult run(List<ReturnSeries> series, Workers workers, DoubleConsumer progress) {
        Backtest backtest = new Backtest(settings.asBacktest());
        List<SeriesPlan> plans = new ArrayList<>();
        List<Unscored> skipped = new ArrayList<>();
        for (ReturnSeries one : series) {
            SeriesPlan plan = backtest.plan(one);
            plan.obstacle(List.of(1))
                    .ifPresentOrElse(
                            reason -> skipped.add(new Unscored(one.name(), reason, false)), () -> plans.add(plan));
        }
        if (plans.isEmpty()) {
            throw new UsageException("no series can be sized"
                    + (skipped.isEmpty()
                            ? ""
                            : ". " + skipped.get(0).name() + " is "
                                    + skipped.get(0).reason()));
        }

        Optional<PoolStudy> pool =
                PoolStudy.of(plans.stream().map(SeriesPlan::series).toList(), settings, workers);
        Optional<Measurement> pooled = pool.map(PoolStudy::measurement);
        List<Advice> each = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        workers.map(plans, (SeriesPlan plan) -> new SeriesStudy(settings, plan, pooled), study -> {
            each.add(study.advice());
            study.notes().forEach(note -> notes.add(study.advice().name() + ": " + note));
            pool.ifPresent(all -> all.add(study));
            progress.accept(1.0 / plans.size());
        });
        return new SizeResult(each, pool.map(all -> all.finish(each)), skipped, notes);
    }
}
