package voltrack.data;

import java.time.DayOfWeek;
import java.util.Arrays;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/** Intraday returns as daily ones. */
final class Resampling {
    private Resampling() {}

    /**
     * Each date's return is the sum of the returns that end on it, the overnight one included, and its realized variance
     * is the sum of their squares, or of their own proxies. Where a market opens on Sunday evening, those bars count
     * toward Monday.
     *
     * @param firstPrice the stamp of the first price. Its date has no previous close, and is left out.
     */
    static ReturnSeries daily(ReturnSeries bars, long firstPrice) {
        if (bars.times().resolution() != Resolution.TIME) {
            throw new UsageException("--resample daily needs intraday bars, and these have at most one a day");
        }
        boolean sundayOpens = opensOnSunday(bars.times());
        long[] stamps = new long[bars.size()];
        double[] returns = new double[bars.size()];
        double[] variances = new double[bars.size()];
        int days = 0;
        for (int i = 0; i < bars.size(); i++) {
            long date = date(bars.times().stamp(i), sundayOpens);
            if (firstPrice == Long.MIN_VALUE || date != date(firstPrice, sundayOpens)) {
                if (days == 0 || stamps[days - 1] != date) {
                    stamps[days++] = date;
                }
                returns[days - 1] += bars.returns().get(i);
                variances[days - 1] += bars.returns().realizedVariance(i);
            }
        }
        Timeline times = Timeline.ofUnsafe(Resolution.DAY, Arrays.copyOf(stamps, days));
        Returns daily =
                Returns.ofUnsafe(Arrays.copyOf(returns, days)).withRealizedVariance(Arrays.copyOf(variances, days));
        return new ReturnSeries(bars.name(), times, daily, Calendars.periodsPerYear(times));
    }

    private static long date(long stamp, boolean sundayOpens) {
        return (Calendars.day(stamp) + (sundayOpens && isSunday(stamp) ? 1 : 0)) * Timeline.MILLIS_PER_DAY;
    }

    private static boolean opensOnSunday(Timeline times) {
        for (int i = 0; i < times.size(); i++) {
            if (isSunday(times.stamp(i))
                    && Math.floorMod(times.stamp(i), Timeline.MILLIS_PER_DAY) < Timeline.MILLIS_PER_DAY / 2) {
                return false;
            }
        }
        return true;
    }

    private static boolean isSunday(long stamp) {
        return Calendars.dayOfWeek(stamp) == DayOfWeek.SUNDAY;
    }
}
