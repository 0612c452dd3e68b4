package voltrack.backtest.track;

import java.util.Map;
import voltrack.data.ReadOptions;

/**
 * All that one run hands the next.
 *
 * @param estimator the estimator as it was typed
 * @param reading what the first input settled, which a short continuation could not
 * @param asWritten whether the estimator sees the numbers themselves, rather than log returns
 * @param undatedRows the rows so far where the input has no dates, and otherwise 0
 * @param trackers each {@link SeriesTracker}, by the name of its series
 */
record Checkpoint(
        String estimator,
        ReadOptions reading,
        boolean asWritten,
        long undatedRows,
        Map<String, SavedTracker> trackers) {}
