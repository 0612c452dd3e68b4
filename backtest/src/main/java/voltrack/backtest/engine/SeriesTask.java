package voltrack.backtest.engine;

import java.io.Serializable;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.job.Snapshot;
import voltrack.backtest.result.Unscored;
import voltrack.backtest.walk.Workers;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.Internal;

/** All that a run does for one series, on whichever thread or machine has its returns. Thread-safe. */
@Internal
public interface SeriesTask<R> extends Serializable {
    /**
     * Does it.
     *
     * @param before the series' snapshot from the last run, if it has one
     * @param seriesCount about how many series the run has
     */
    R evaluate(
            ReturnSeries series, @Nullable Snapshot before, int seriesCount, Workers workers, DoubleConsumer progress);

    /** The result for a series that could not be had. */
    R dropped(Unscored series);
}
