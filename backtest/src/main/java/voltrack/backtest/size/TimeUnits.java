package voltrack.backtest.size;

import java.time.Duration;
import java.util.Arrays;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Timeline;

/** Names the period of a series, so that a half-life can be read in the data's own time. */
final class TimeUnits {
    private static final int SAMPLE = 501;
    private static final double CALENDAR_DAYS_PER_YEAR = 330;

    private TimeUnits() {}

    /** The plural name of the median gap between the latest returns, of which there must be at least two. */
    static String of(ReturnSeries series) {
        Timeline times = series.times();
        if (times.resolution() == Timeline.Resolution.ROW) {
            return "periods";
        }
        int last = times.size() - 1;
        long[] gaps = new long[Math.min(SAMPLE, last)];
        Arrays.setAll(gaps, back -> times.stamp(last - back) - times.stamp(last - back - 1));
        Arrays.sort(gaps);
        Duration gap = Duration.ofMillis(gaps[gaps.length / 2]);
        long days = gap.toDays();
        if (days == 1) {
            return series.periodsPerYear() > CALENDAR_DAYS_PER_YEAR ? "days" : "trading days";
        }
        if (days >= 28) {
            return bars(Math.round(days / 30.4), "month");
        }
        if (days > 1) {
            return days % 7 == 0 ? bars(days / 7, "week") : bars(days, "day");
        }
        if (gap.toMillisPart() > 0) {
            return "periods";
        }
        if (gap.toSecondsPart() > 0) {
            return bars(gap.toSeconds(), "second");
        }
        return gap.toMinutesPart() > 0 ? bars(gap.toMinutes(), "minute") : bars(gap.toHours(), "hour");
    }

    private static String bars(long count, String unit) {
        return count == 1 ? unit + "s" : count + "-" + unit + " bars";
    }
}
