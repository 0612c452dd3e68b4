package voltrack.backtest.engine;

import java.util.function.Consumer;
import voltrack.backtest.job.Baseline;
import voltrack.core.spec.Internal;

/** Where a run's files are read and its series evaluated. */
@Internal
public interface Engine {
    /** Gives the ledger each of its files, and {@code results} each series, both in order and on this thread. */
    <R> void run(InputLedger ledger, SeriesTask<R> work, Baseline before, Consumer<R> results);
}
