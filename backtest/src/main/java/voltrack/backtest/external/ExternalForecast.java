package voltrack.backtest.external;

import voltrack.core.series.Timeline;
import voltrack.data.layout.PlainTable;

/**
 * One forecast as a file gives it. At least one of the two times is known.
 *
 * @param line the line of the file, for messages
 * @param horizon the number of periods that it covers
 * @param origin the stamp of the last return that it has seen, or {@link #UNKNOWN}
 * @param target the stamp of the last return that it covers, or {@link #UNKNOWN}
 * @param variance the variance of the return over the horizon or, if {@code annualized}, over a year
 * @param annualized whether the variance is for a year
 */
record ExternalForecast(long line, int horizon, long origin, long target, double variance, boolean annualized) {
    static final long UNKNOWN = Long.MIN_VALUE;

    /** The same forecast, with any plain numbers read as the times of a series. */
    ExternalForecast at(Timeline.Resolution resolution) {
        return new ExternalForecast(
                line,
                horizon,
                PlainTable.stampAt(resolution, origin),
                PlainTable.stampAt(resolution, target),
                variance,
                annualized);
    }
}
