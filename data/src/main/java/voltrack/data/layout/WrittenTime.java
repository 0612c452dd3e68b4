package voltrack.data.layout;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import voltrack.core.series.Timeline;

/**
 * A date and time as a file spells it, packed in a long. Which number is the day can be told only from the whole
 * column, so rows are kept in this form until it has been read.
 */
final class WrittenTime {
    /** Not a date. */
    static final long NONE = -1;
    /** The offset of a time that states none. */
    static final int LOCAL = -64 * 15;

    static final int SLOTS = 1 << 14;

    private static final long UNORDERED = 1L << 61;
    private static final int DATE_SHIFT = 34;

    private WrittenTime() {}

    /** A date whose parts are known. A year may have two digits, and day 0 stands for the whole month. */
    static long of(int year, int month, int day) {
        return month < 1 || month > 12 || day > 31 ? NONE : pack(day, month, year);
    }

    /** Three numbers in the file's order, of which the last may be a year of four digits. */
    static long unordered(int first, int second, int third) {
        long packed = (first < 1 && third > 99) || first > 99 || second < 1 || second > 31
                ? NONE
                : pack(first, second, third);
        return packed == NONE ? NONE : packed | UNORDERED;
    }

    private static long pack(int first, int second, int third) {
        boolean year = third < 100 || (third >= 1600 && third < 2400);
        return year ? (long) (third << 14 | second << 7 | first) << DATE_SHIFT : NONE;
    }

    static long ofEpochMillis(long millis, int offsetMinutes) {
        LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(millis, Timeline.MILLIS_PER_DAY));
        long written = date.getYear() < 1600 ? NONE : of(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
        return at(written, (int) Math.floorMod(millis, Timeline.MILLIS_PER_DAY), offsetMinutes);
    }

    static long at(long date, int millisOfDay, int offsetMinutes) {
        return date == NONE ? NONE : date | (long) ((offsetMinutes - LOCAL) / 15) << 27 | millisOfDay;
    }

    static boolean isUnordered(long written) {
        return (written & UNORDERED) != 0;
    }

    static boolean isMonth(long written) {
        return !isUnordered(written) && part(written, 0) == 0;
    }

    /** Equal for two times on the same date. */
    static long date(long written) {
        return written >> DATE_SHIFT;
    }

    /** A number below {@link #SLOTS} that dates within 32 years of each other seldom share. */
    static int slot(long written) {
        return (part(written, 0) + 31 * part(written, 1) + 509 * part(written, 2)) & (SLOTS - 1);
    }

    static int millisOfDay(long written) {
        return (int) (written & ((1 << 27) - 1));
    }

    static int offsetMinutes(long written) {
        return (int) (written >> 27 & 127) * 15 + LOCAL;
    }

    /** The year as written, of two digits or four. */
    static int year(long written, DateOrder order) {
        return part(written, isUnordered(written) ? order.year : 2);
    }

    /** The days from 1970, or {@link Long#MIN_VALUE} if there is no such date. Short years end at {@code lastYear}. */
    static long epochDay(long written, DateOrder order, int lastYear) {
        DateOrder parts = isUnordered(written) ? order : DateOrder.DMY;
        int year = part(written, parts.year);
        int month = part(written, parts.month);
        int day = isMonth(written) ? 1 : part(written, parts.day);
        year = year < 100 ? lastYear - Math.floorMod(lastYear - year, 100) : year;
        if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
            return Long.MIN_VALUE;
        }
        return LocalDate.of(year, month, day).toEpochDay();
    }

    /** The date's numbers, for a message. */
    static String text(long written) {
        return isUnordered(written)
                ? part(written, 0) + "/" + part(written, 1) + "/" + part(written, 2)
                : part(written, 2) + "-" + part(written, 1) + (isMonth(written) ? "" : "-" + part(written, 0));
    }

    private static int part(long written, int index) {
        return (int) (date(written) >> (7 * index)) & (index == 2 ? 4095 : 127);
    }
}
