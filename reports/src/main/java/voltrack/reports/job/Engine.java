package voltrack.reports.job;

import java.util.function.Consumer;
import voltrack.backtest.job.Baseline;

/** Where a run's files are read and its series evaluated. */
interface Engine {
    /** Gives the intake each of its files, and {@code results} each series, both in order and on this thread. */
    void run(Intake intake, SeriesWork work, Baseline before, Consumer<Evaluated> results);
}
