package voltrack.reports.job;

import java.io.Serializable;
import java.util.List;
import voltrack.backtest.job.Snapshot;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.result.Unscored;
import voltrack.reports.backtest.page.SeriesDigest;
import voltrack.reports.changes.Change;

/** All that a run keeps of one series, small enough to hold for every series and to send between machines. */
sealed interface Evaluated extends Serializable {
    /** A series that was skipped or failed. */
    record Dropped(Unscored series) implements Evaluated {}

    /**
     * A series with results.
     *
     * @param summary its rows in the tables
     * @param digest its part of the report
     * @param snapshot its part of the baseline
     * @param changes what is new since the last run
     * @param details the name under which its details lie in the scratch folder; empty if the job has none
     * @param fits the number of fits behind its forecasts
     * @param reusedFits how many of them were stored
     */
    record Scored(
            SeriesSummary summary,
            SeriesDigest digest,
            Snapshot snapshot,
            List<Change> changes,
            String details,
            long fits,
            long reusedFits)
            implements Evaluated {}
}
