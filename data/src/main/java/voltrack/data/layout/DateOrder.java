package voltrack.data.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import voltrack.core.spec.UsageException;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;

/** Which of a date's three numbers is the day, the month and the year. */
enum DateOrder {
    DMY(0, 1, 2),
    MDY(1, 0, 2),
    YMD(2, 1, 0);

    /** The latest year that two digits can stand for. */
    static final int LAST_SHORT_YEAR = 2049;

    final int day;
    final int month;
    final int year;

    DateOrder(int day, int month, int year) {
        this.day = day;
        this.month = month;
        this.year = year;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * The order of a whole column: the only one under which every date exists or, failing that, the only one under
     * which the dates run in order or at even steps.
     */
    static DateOrder settle(List<RowBlock> blocks, Reading reading) {
        String given = reading.given(ReadSetting.DATE_ORDER);
        long[] dates = unorderedDates(blocks);
        if (given != null || dates.length == 0) {
            return decided(
                    given == null ? YMD : valueOf(given.toUpperCase(Locale.ROOT)),
                    "the spelling leaves no doubt",
                    reading);
        }
        List<Trial> trials = new ArrayList<>();
        int fewest = Integer.MAX_VALUE;
        for (DateOrder order : values()) {
            Trial trial = new Trial(order, dates);
            trials.add(trial);
            fewest = Math.min(fewest, trial.impossible);
        }
        for (int i = trials.size() - 1; i >= 0; i--) {
            if (trials.get(i).impossible > fewest) {
                trials.remove(i);
            }
        }
        // Where even the best order leaves impossible dates, converting them names the line.
        if (trials.size() == 1 || fewest > 0) {
            return decided(trials.get(0).order, "no other order makes every date valid", reading);
        }
        for (Trial trial : trials) {
            if (trials.stream().allMatch(other -> trial.isAtLeastAsGoodAs(other))) {
                return decided(trial.order, "no other order gives a regular calendar", reading);
            }
        }
        throw new UsageException("dates such as " + WrittenTime.text(dates[dates.length - 1])
                + " can be read in more than one order; give --date-order "
                + String.join(
                        " or ",
                        trials.stream().map(trial -> trial.order.label()).toList()));
    }

    private static DateOrder decided(DateOrder order, String reason, Reading reading) {
        reading.decide(ReadSetting.DATE_ORDER, order.label(), reason);
        return order;
    }

    /** The dates in doubt, in the file's order, less immediate repeats. */
    private static long[] unorderedDates(List<RowBlock> blocks) {
        long[] dates = new long[16];
        int count = 0;
        for (RowBlock block : blocks) {
            // A long file repeats its calendar for each ticker, so some of them are evidence enough.
            for (int row = 0; row < block.size && count < 200_000; row++) {
                long written = block.times[row];
                if (WrittenTime.isUnordered(written)
                        && (count == 0 || WrittenTime.date(written) != WrittenTime.date(dates[count - 1]))) {
                    dates = count == dates.length ? Arrays.copyOf(dates, 2 * count) : dates;
                    dates[count++] = written;
                }
            }
        }
        return Arrays.copyOf(dates, count);
    }

    /** The calendar that one order gives. */
    private static final class Trial {
        final DateOrder order;
        final long[] days;
        int impossible;

        Trial(DateOrder order, long[] dates) {
            this.order = order;
            days = new long[dates.length];
            for (int i = 0; i < days.length; i++) {
                days[i] = WrittenTime.epochDay(dates[i], order, LAST_SHORT_YEAR);
                impossible += days[i] == Long.MIN_VALUE ? 1 : 0;
            }
        }

        boolean isAtLeastAsGoodAs(Trial other) {
            if (Arrays.equals(days, other.days)) {
                return true;
            }
            int mine = reversals();
            int theirs = other.reversals();
            if (3 * mine < theirs || 3 * theirs < mine) {
                return mine < theirs;
            }
            if (order == YMD || other.order == YMD) {
                // Taking days for years spreads a short history over decades.
                return span() < other.span();
            }
            return 10 * unevenness() < other.unevenness();
        }

        private int reversals() {
            int down = 0;
            for (int i = 1; i < days.length; i++) {
                down += days[i] < days[i - 1] ? 1 : 0;
            }
            return Math.min(down, days.length - 1 - down);
        }

        private long span() {
            return Arrays.stream(days).max().orElse(0)
                    - Arrays.stream(days).min().orElse(0);
        }

        /** The longest step over the median one. */
        private double unevenness() {
            long[] sorted = Arrays.stream(days).distinct().sorted().toArray();
            long[] steps = new long[sorted.length - 1];
            Arrays.setAll(steps, i -> sorted[i + 1] - sorted[i]);
            Arrays.sort(steps);
            return steps.length == 0 ? 1 : steps[steps.length - 1] / (double) steps[steps.length / 2];
        }
    }
}
