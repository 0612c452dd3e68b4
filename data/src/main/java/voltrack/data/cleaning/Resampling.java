package voltrack.data.cleaning;

import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.function.BiFunction;
import voltrack.core.series.PeriodCounter;
import voltrack.core.series.PeriodCounter.Basis;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.series.TradingCalendar;
import voltrack.core.spec.UsageException;

/** Intraday returns as daily ones. */
public final class Resampling {
    private Resampling() {}

    /**
     * Each date's return is the sum of the whole moves that end on it, the overnight one included, and its realized
     * variance is the sum of their squares, or of their own proxies. Where a Sunday's first bar is after noon, the market
     * has opened for the week, and that day's bars count toward Monday.
     *
     * @param firstPrice the stamp of the first price. Its date has no previous close, and is left out.
     * @param detail adds to the daily returns, given the index of each date's first bar and then the number of bars
     */
    public static ReturnSeries daily(
            String name, Timeline bars, Returns moves, long firstPrice, BiFunction<Returns, int[], Returns> detail) {
        if (bars.resolution() != Resolution.TIME) {
            throw new UsageException("--resample daily needs intraday bars, and these have at most one a day");
        }
        long[] stamps = new long[bars.size()];
        double[] returns = new double[bars.size()];
        double[] variances = new double[bars.size()];
        int[] starts = new int[bars.size() + 1];
        int days = 0;
        long dayBegan = firstPrice;
        for (int i = 0; i < bars.size(); i++) {
            dayBegan = Timeline.dayOf(bars.stamp(i)) == Timeline.dayOf(dayBegan) ? dayBegan : bars.stamp(i);
            long date = date(dayBegan);
            if (firstPrice == Long.MIN_VALUE || date != date(firstPrice)) {
                if (days == 0 || stamps[days - 1] != date) {
                    starts[days] = i;
                    stamps[days++] = date;
                }
                returns[days - 1] += moves.get(i);
                variances[days - 1] += moves.realizedVariance(i);
            }
        }
        starts[days] = bars.size();
        Timeline times = Timeline.ofUnsafe(Resolution.DAY, Arrays.copyOf(stamps, days));
        TradingCalendar calendar = TradingCalendar.of(times);
        PeriodCounter counter = new PeriodCounter();
        if (firstPrice != Long.MIN_VALUE) {
            counter.begin(date(firstPrice));
        }
        float[] lengths = new float[days];
        for (int day = 0; day < days; day++) {
            lengths[day] = counter.count(
                    stamps[day], returns[day], variances[day] > 0 ? Basis.TRADES : Basis.PRICES, calendar);
        }
        Returns daily =
                Returns.ofUnsafe(Arrays.copyOf(returns, days)).withRealizedVariance(Arrays.copyOf(variances, days));
        return new ReturnSeries(name, times, detail.apply(daily.spanning(lengths), starts), calendar.periodsPerYear());
    }

    /** The trading date of the bars on a day, given the first of them. */
    private static long date(long first) {
        boolean opensWeek = Timeline.dayOfWeek(first) == DayOfWeek.SUNDAY
                && Math.floorMod(first, Timeline.MILLIS_PER_DAY) >= Timeline.MILLIS_PER_DAY / 2;
        return (Timeline.dayOf(first) + (opensWeek ? 1 : 0)) * Timeline.MILLIS_PER_DAY;
    }
}
