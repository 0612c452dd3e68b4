package voltrack.core.series;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Internal;

/** Finds a series' calendar from its first dates, where the rest cannot be waited for. For one thread. */
@Internal
public final class CalendarLearner {
    /** With fewer dates, a weekend cannot be told from a week. */
    private static final int FEWEST = 4;

    private final int[] days = new int[TradingCalendar.ENOUGH];
    private final int[] bars = new int[TradingCalendar.ENOUGH];
    private final long[] steps = new long[TradingCalendar.ENOUGH];
    private int dates;
    private int within;
    private long previous;
    private @Nullable TradingCalendar known;

    /** Takes the next stamp. Once there are enough dates, later ones change nothing. */
    public void add(long stamp) {
        if (dates == days.length) {
            return;
        }
        if (dates == 0 || Timeline.dayOf(stamp) != days[dates - 1]) {
            days[dates++] = (int) Timeline.dayOf(stamp);
            known = null;
        } else if (within < steps.length) {
            steps[within++] = stamp - previous;
            known = null;
        }
        bars[dates - 1]++;
        previous = stamp;
    }

    /** The calendar so far, or null while there are too few dates to tell. */
    public @Nullable TradingCalendar calendar() {
        if (known == null && dates >= FEWEST) {
            known = TradingCalendar.of(days, bars, 0, dates, TradingCalendar.median(steps, within));
        }
        return known;
    }

    /** Passes every field through {@code transfer}, to save or restore it. */
    public void exchange(DoubleUnaryOperator transfer) {
        for (int i = 0; i < days.length; i++) {
            days[i] = (int) transfer.applyAsDouble(days[i]);
            bars[i] = (int) transfer.applyAsDouble(bars[i]);
            steps[i] = (long) transfer.applyAsDouble((double) steps[i]);
        }
        dates = (int) transfer.applyAsDouble(dates);
        within = (int) transfer.applyAsDouble(within);
        previous = (long) transfer.applyAsDouble((double) previous);
        known = null;
    }
}
