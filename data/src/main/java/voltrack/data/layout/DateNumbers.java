package voltrack.data.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import voltrack.core.series.Timeline;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;

/**
 * How a column's plain numbers stand for times, where a cell alone cannot show it.
 *
 * @param origin the day, from 1970, from which they count days
 * @param alwaysDays whether they all do, rather than only those of five digits
 * @param ticksPerSecond for a column of epoch times, their unit; and otherwise 0
 */
public record DateNumbers(Origin origin, boolean alwaysDays, long ticksPerSecond) {
    /** Each number is read by its length. */
    static final DateNumbers BY_LENGTH = new DateNumbers(Origin.SPREADSHEET, false, 0);

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,19}(\\.\\d*)?");
    private static final int ENOUGH_DAYS = 10;

    /** The day 0 of a count of days. */
    enum Origin {
        SPREADSHEET(LocalDate.of(1899, 12, 30)),
        /** Stata's too. */
        SAS(LocalDate.of(1960, 1, 1)),
        /** R's too. */
        UNIX(LocalDate.EPOCH);

        final long epochDay;

        Origin(LocalDate date) {
            epochDay = date.toEpochDay();
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean reaches(double count) {
            return LocalDate.ofEpochDay(epochDay + (long) count).getYear() <= DateOrder.LAST_SHORT_YEAR;
        }

        private double weekendShare(double[] days) {
            return Arrays.stream(days)
                            .filter(day -> Timeline.dayOfWeek((epochDay + (long) day) * Timeline.MILLIS_PER_DAY)
                                            .compareTo(DayOfWeek.SATURDAY)
                                    >= 0)
                            .count()
                    / (double) days.length;
        }
    }

    /** From the first cells of a column, which is {@code named} if its header says that it holds times. */
    static DateNumbers of(List<String> cells, boolean named, Reading reading) {
        if (!cells.stream().allMatch(NUMBER.asMatchPredicate())) {
            return BY_LENGTH;
        }
        String given = reading.given(ReadSetting.DATE_ORIGIN);
        if (given != null) {
            return new DateNumbers(Origin.valueOf(given.toUpperCase(Locale.ROOT)), named, 0);
        }
        double[] numbers = cells.stream().mapToDouble(Double::parseDouble).toArray();
        if (Arrays.stream(numbers).allMatch(number -> number >= 10_000 && number < 100_000)) {
            return new DateNumbers(originOf(days(numbers)), false, 0);
        }
        DateScanner byLength = new DateScanner(BY_LENGTH);
        if (cells.stream().allMatch(cell -> byLength.scan(cell) != WrittenTime.NONE)) {
            boolean isEpoch = numbers[0] >= 1e8 && WrittenTime.offsetMinutes(byLength.scan(cells.get(0))) == 0;
            return isEpoch
                    ? new DateNumbers(Origin.SPREADSHEET, false, ticksOf((int) Math.log10(numbers[0]) + 1))
                    : BY_LENGTH;
        }
        return named ? nearEpoch(numbers) : BY_LENGTH;
    }

    /** The ticks in a second of a recent epoch time with so many digits. */
    static long ticksOf(int digits) {
        return digits <= 10 ? 1 : digits <= 13 ? 1000 : digits <= 16 ? 1_000_000 : 1_000_000_000;
    }

    /** Around 1970 and before, epoch times have any length. Their steps, of whole hours, show their unit instead. */
    private static DateNumbers nearEpoch(double[] numbers) {
        double[] steps = IntStream.range(1, numbers.length)
                .mapToDouble(i -> Math.abs(numbers[i] - numbers[i - 1]))
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        if (steps.length == 0 || steps[steps.length / 2] % 60 != 0) {
            return BY_LENGTH;
        }
        // No step is over a year, which is under 4e7 seconds.
        return new DateNumbers(
                Origin.SPREADSHEET, false, ticksOf((int) Math.log10(steps[steps.length / 2] / 4e7 * 1e10) + 1));
    }

    private static double[] days(double[] numbers) {
        return Arrays.stream(numbers).map(Math::floor).distinct().toArray();
    }

    /** A spreadsheet's, unless that puts many dates on weekends and another origin puts none there. */
    private static Origin originOf(double[] days) {
        for (Origin origin : Origin.values()) {
            if (days.length >= ENOUGH_DAYS && origin.reaches(days[0]) && origin.weekendShare(days) == 0) {
                return origin;
            }
        }
        return Origin.SPREADSHEET;
    }

    /** Whether these cells count days, and another origin would suit them as well. */
    public boolean isInDoubt(List<String> cells) {
        if (!countsDays(cells)) {
            return false;
        }
        double[] days = days(cells.stream().mapToDouble(Double::parseDouble).toArray());
        return Origin.SAS.reaches(days[0]) && (days.length < ENOUGH_DAYS || origin.weekendShare(days) > 0);
    }

    boolean countsDays(List<String> cells) {
        return ticksPerSecond == 0
                && cells.stream()
                        .allMatch(cell ->
                                NUMBER.matcher(cell).matches() && (alwaysDays || (cell + ".").indexOf('.') == 5));
    }
}
