package voltrack.data;

import static voltrack.core.series.Timeline.MILLIS_PER_DAY;

import java.time.DayOfWeek;
import java.util.Arrays;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Timeline;

/** What a series' own times say about its calendar. */
public final class Calendars {
    private static final int LONGEST_STEP = 400;
    private static final double SIX_DAY_YEAR = 302;
    private static final double[] USUAL_PERIODS = {52, 26, 12, 4, 2, 1};

    private Calendars() {}

    /**
     * The number of periods in a year: 252, 302 or 365 for five, six or seven days a week, times the median bars in a
     * day; or 52, 26, 12, 4, 2 or 1. These are round values, so that appending a day does not move them. Times that are
     * row numbers give 252.
     */
    public static double periodsPerYear(Timeline times) {
        int size = times.size();
        if (times.resolution() == Timeline.Resolution.ROW || size < 2) {
            return times.resolution() == Timeline.Resolution.MONTH ? 12 : ReturnSeries.TRADING_DAYS;
        }
        int[] steps = new int[LONGEST_STEP + 1];
        int[] weekdays = new int[7];
        int[] bars = new int[(int) Math.min(size, day(times.stamp(size - 1)) - day(times.stamp(0)) + 1)];
        int days = 0;
        long previous = 0;
        for (int i = 0; i < size; i++) {
            long day = day(times.stamp(i));
            if (i == 0 || day != previous) {
                steps[(int) Math.min(day - previous, LONGEST_STEP) * Math.min(i, 1)]++;
                weekdays[Math.floorMod(day, 7)]++;
                days++;
            }
            bars[days - 1]++;
            previous = day;
        }
        int step = 1;
        for (int seen = steps[1]; 2 * seen < days - 1; seen += steps[step]) {
            step++;
        }
        if (step > 1 && days > 2) {
            return sparsePeriods(step, (previous - day(times.stamp(0))) / (days - 1.0));
        }
        // The first and last days are often partial.
        int[] whole = days > 2 ? Arrays.copyOfRange(bars, 1, days - 1) : Arrays.copyOf(bars, days);
        Arrays.sort(whole);
        int barsPerDay = whole[whole.length / 2];
        return barsPerDay * daysPerYear(weekdays, barsPerDay > 1);
    }

    private static double sparsePeriods(int medianStep, double meanStep) {
        for (double usual : USUAL_PERIODS) {
            if (Math.abs(Math.log(usual * medianStep / 365.25)) < 0.2) {
                return usual;
            }
        }
        return Math.max(1, Math.round(365.25 / meanStep));
    }

    private static double daysPerYear(int[] weekdays, boolean intraday) {
        int most = 0;
        for (int count : weekdays) {
            most = Math.max(most, count);
        }
        int active = 0;
        for (int count : weekdays) {
            active += 2 * count >= most ? 1 : 0;
        }
        // An intraday market that opens on Sunday evening still trades five days.
        return active == 7 ? 365 : active == 6 && !intraday ? SIX_DAY_YEAR : ReturnSeries.TRADING_DAYS;
    }

    static long day(long stamp) {
        return Math.floorDiv(stamp, MILLIS_PER_DAY);
    }

    static DayOfWeek dayOfWeek(long stamp) {
        return DayOfWeek.THURSDAY.plus(day(stamp));
    }

    static boolean isWeekend(long stamp) {
        // Day 2 was a Saturday.
        return Math.floorMod(day(stamp) - 2, 7) < 2;
    }
}
