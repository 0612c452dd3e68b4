package voltrack.core.series;

import java.util.Arrays;

/**
 * How often a series is observed, as its own times show.
 *
 * @param datesPerYear 252, 302 or 365 for five, six or seven days a week; or 52, 26, 12, 4, 2 or 1. These are round
 *     values, so that appending a day does not move them
 * @param barsPerDate the median number of observations on a date
 * @param barMillis the usual time between two of them; 0 where no date has two
 */
public record TradingCalendar(double datesPerYear, int barsPerDate, long barMillis) {
    /** Five days a week. */
    public static final TradingCalendar WEEKDAYS = new TradingCalendar(ReturnSeries.TRADING_DAYS, 1, 0);

    /** The dates, or the steps within dates, that suffice to tell a calendar. */
    static final int ENOUGH = 21;

    private static final int LONGEST_STEP = 400;
    private static final double SIX_DAY_YEAR = 302;
    private static final double SEVEN_DAY_YEAR = 365;
    private static final double WEEKDAYS_IN_YEAR = 261;
    private static final double[] USUAL_PERIODS = {52, 26, 12, 4, 2, 1};

    /**
     * The calendar of most of the times or, where the latest are much closer together, of those: they are what is to be
     * forecast. Times that are row numbers are taken as weekdays.
     */
    public static TradingCalendar of(Timeline times) {
        int size = times.size();
        if (times.resolution() == Timeline.Resolution.ROW || size < 2) {
            return times.resolution() == Timeline.Resolution.MONTH ? new TradingCalendar(12, 1, 0) : WEEKDAYS;
        }
        int most = (int) Math.min(size, Timeline.dayOf(times.stamp(size - 1)) - Timeline.dayOf(times.stamp(0)) + 1);
        int[] days = new int[most];
        int[] bars = new int[most];
        long[] steps = new long[ENOUGH];
        int dates = 0;
        int within = 0;
        for (int i = 0; i < size; i++) {
            int day = (int) Timeline.dayOf(times.stamp(i));
            if (i == 0 || day != days[dates - 1]) {
                days[dates++] = day;
            } else {
                steps[within++ % ENOUGH] = times.stamp(i) - times.stamp(i - 1);
            }
            bars[dates - 1]++;
        }
        long barMillis = median(steps, Math.min(within, ENOUGH));
        TradingCalendar usual = of(days, bars, 0, dates, barMillis);
        TradingCalendar latest = of(days, bars, Math.max(0, dates - ENOUGH), dates, barMillis);
        return latest.periodsPerYear() > 3 * usual.periodsPerYear() ? latest : usual;
    }

    /** From the dates in a range, in days from 1970, and the number of observations on each. */
    static TradingCalendar of(int[] days, int[] bars, int from, int to, long barMillis) {
        int dates = to - from;
        int[] steps = new int[LONGEST_STEP + 1];
        int[] weekdays = new int[7];
        for (int i = from; i < to; i++) {
            steps[i == from ? 0 : Math.min(days[i] - days[i - 1], LONGEST_STEP)]++;
            weekdays[Math.floorMod(days[i], 7)]++;
        }
        int step = 1;
        for (int seen = steps[1]; 2 * seen < dates - 1; seen += steps[step]) {
            step++;
        }
        if (step > 1 && dates > 2) {
            return new TradingCalendar(sparseDates(step, (days[to - 1] - days[from]) / (dates - 1.0)), 1, 0);
        }
        // The first and last dates are often partial.
        int[] whole = dates > 2 ? Arrays.copyOfRange(bars, from + 1, to - 1) : Arrays.copyOfRange(bars, from, to);
        Arrays.sort(whole);
        int barsPerDate = whole[whole.length / 2];
        return new TradingCalendar(dailyDates(weekdays, barsPerDate > 1), barsPerDate, barMillis);
    }

    static long median(long[] values, int count) {
        long[] sorted = Arrays.copyOf(values, count);
        Arrays.sort(sorted);
        return count == 0 ? 0 : sorted[count / 2];
    }

    private static double sparseDates(int medianStep, double meanStep) {
        for (double usual : USUAL_PERIODS) {
            if (Math.abs(Math.log(usual * medianStep / 365.25)) < 0.2) {
                return usual;
            }
        }
        return Math.max(1, Math.round(365.25 / meanStep));
    }

    private static double dailyDates(int[] weekdays, boolean intraday) {
        int most = 0;
        for (int count : weekdays) {
            most = Math.max(most, count);
        }
        int active = 0;
        for (int count : weekdays) {
            active += 2 * count >= most ? 1 : 0;
        }
        // An intraday market that opens on Sunday evening still trades five days.
        return active == 7 ? SEVEN_DAY_YEAR : active == 6 && !intraday ? SIX_DAY_YEAR : ReturnSeries.TRADING_DAYS;
    }

    /** The number of returns in a year. */
    public double periodsPerYear() {
        return datesPerYear * barsPerDate;
    }

    /** Whether a period is longer than a day. */
    boolean isSparse() {
        return datesPerYear < ReturnSeries.TRADING_DAYS;
    }

    /** Whether the market has no weekends, and so no holidays either. */
    boolean isAlwaysOpen() {
        return datesPerYear == SEVEN_DAY_YEAR;
    }

    /** Whether a step is plainly one period: that of nearly every row. */
    boolean isUsualStep(long millis) {
        return barsPerDate > 1 ? millis == barMillis : millis == Timeline.MILLIS_PER_DAY && !isSparse();
    }

    /** The periods between two stamps, had there been no holiday. A night counts for its share of a day's bars. */
    double periodsBetween(long from, long to) {
        long first = Timeline.dayOf(from);
        long last = Timeline.dayOf(to);
        if (first == last && barMillis > 0) {
            return (to - from) / (double) barMillis;
        }
        double days = (to - from) / (double) Timeline.MILLIS_PER_DAY;
        if (!isAlwaysOpen()) {
            days -= closedDaysTo(last) - closedDaysTo(first);
        }
        return isSparse() ? Math.max(1, days) * datesPerYear / WEEKDAYS_IN_YEAR : Math.max(1, days * barsPerDate);
    }

    /** The Sundays up to a day, and in a five-day week the Saturdays. Day 2 was a Saturday. */
    private long closedDaysTo(long day) {
        return Math.floorDiv(day - 3, 7) + (datesPerYear == SIX_DAY_YEAR ? 0 : Math.floorDiv(day - 2, 7));
    }
}
