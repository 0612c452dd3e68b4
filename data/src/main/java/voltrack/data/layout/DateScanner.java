package voltrack.data.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import voltrack.core.series.Timeline;
import voltrack.data.reading.NameKey;
import voltrack.data.text.Cells;

/** Reads one cell as a date with an optional time and offset, in any usual spelling, giving a {@link WrittenTime}. */
final class DateScanner {
    /** How each month's name may begin, in the languages of western Europe and in Russian. */
    private static final String[] MONTHS = {
        "jan ene gen янв",
        "feb fev фев",
        "mar mrz mrt maa мар",
        "apr avr abr апр",
        "may mai mag mei maj маи мая",
        "jun juin giu июн",
        "jul juil lug июл",
        "aug aou ago авг",
        "sep set сен",
        "oct okt ott out окт",
        "nov ноя",
        "dec dez dic des дек"
    };

    private static final Map<String, Integer> MONTH_BY_START = monthsByStart();
    private static final Set<String> FILLERS = Set.of(("t m st nd rd th de of at г 年 月 日 년 월 일 mon tue tues wed thu"
                    + " thur thurs fri sat sun monday tuesday wednesday thursday friday saturday sunday")
            .split(" "));
    private static final int HOUR = 3_600_000;

    private final int[] numbers = new int[3];
    private final int[] lengths = new int[3];
    private char[] chars = new char[64];
    private char[] joined = chars;
    private int at;
    private int end;
    private int count;
    private int month;
    private boolean quarter;
    private int millis;
    private int offset;
    private final DateNumbers dateNumbers;
    private long lastEpochMillis = Long.MAX_VALUE / 2;

    DateScanner(DateNumbers dateNumbers) {
        this.dateNumbers = dateNumbers;
    }

    /** The month, from 1, that a header is the name of; or 0. */
    static int monthNamed(String header) {
        String key = NameKey.of(header);
        boolean word = key.length() >= 3 && key.length() <= 10 && key.chars().allMatch(Character::isLetter);
        return !word
                ? 0
                : MONTH_BY_START.getOrDefault(
                        key.substring(0, 3),
                        MONTH_BY_START.getOrDefault(key.substring(0, Math.min(4, key.length())), 0));
    }

    private static Map<String, Integer> monthsByStart() {
        Map<String, Integer> months = new HashMap<>();
        for (int i = 0; i < MONTHS.length; i++) {
            for (String start : MONTHS[i].split(" ", -1)) {
                months.put(start, i + 1);
            }
        }
        return months;
    }

    long scan(String cell) {
        return scan(cell.toCharArray(), 0, cell.length());
    }

    /** The date in one column, or spread over several. */
    long scan(Cells cells, int[] columns) {
        if (columns.length == 1) {
            return scan(cells.chars(), cells.start(columns[0]), cells.end(columns[0]));
        }
        if (joined.length < cells.chars().length + columns.length) {
            joined = new char[columns.length * (cells.chars().length + 1)];
        }
        int length = 0;
        for (int column : columns) {
            int size = cells.end(column) - cells.start(column);
            System.arraycopy(cells.chars(), cells.start(column), joined, length, size);
            length += size;
            joined[length++] = ' ';
        }
        return scan(joined, 0, length - 1);
    }

    private long scan(char[] text, int from, int to) {
        if (to - from == 10 && text[from + 4] == '-' && text[from + 7] == '-') {
            // The commonest spelling, at a fraction of the cost.
            int year = 100 * pair(text, from) + pair(text, from + 2);
            int day = pair(text, from + 8);
            if (year >= 1000 && day > 0) {
                return WrittenTime.at(WrittenTime.of(year, pair(text, from + 5), day), 0, WrittenTime.LOCAL);
            }
        }
        chars = text;
        at = from;
        end = to;
        boolean signed =
                from < to && text[from] == '-' && (dateNumbers.alwaysDays() || dateNumbers.ticksPerSecond() > 0);
        at += signed ? 1 : 0;
        long whole = digits();
        int length = at - from - (signed ? 1 : 0);
        if (length > 0 && (at == end || ((length > 4 || dateNumbers.ticksPerSecond() > 0) && chars[at] == '.'))) {
            double fraction = fraction();
            return at == end && length <= 19
                    ? ofNumber(signed ? -whole : whole, length, signed ? -fraction : fraction)
                    : WrittenTime.NONE;
        }
        at = from;
        count = 0;
        month = 0;
        quarter = false;
        millis = -1;
        offset = WrittenTime.LOCAL;
        while (at < end) {
            char c = chars[at];
            if (Numbers.isDigit(c)) {
                if (!number()) {
                    return WrittenTime.NONE;
                }
            } else if ((c == '+' && isComplete()) || ((c == '+' || c == '-') && millis >= 0 && count > 0)) {
                if (!offset()) {
                    return WrittenTime.NONE;
                }
            } else if (c == '-' || c == '/' || c == ' ' || ".,'_()".indexOf(c) >= 0 || Character.isSpaceChar(c)) {
                at++;
            } else if (!word()) {
                return WrittenTime.NONE;
            }
        }
        return WrittenTime.at(date(), Math.max(millis, 0), offset);
    }

    /** A cell that is just a number: its length tells a year, a spreadsheet's day, packed digits and epoch units apart. */
    private long ofNumber(long value, int length, double fraction) {
        if (dateNumbers.ticksPerSecond() > 0) {
            return ofEpoch(value, length, fraction);
        }
        if (length == 5 || (dateNumbers.alwaysDays() && length < 7)) {
            long seconds = Math.round((value + dateNumbers.origin().epochDay + fraction) * 86_400);
            return WrittenTime.ofEpochMillis(1000 * seconds, WrittenTime.LOCAL);
        }
        if (length <= 8) {
            return fraction > 0 ? WrittenTime.NONE : packedDate((int) value, length);
        }
        if (length == 12 || length == 14) {
            long full = length == 12 ? 100 * value : value;
            long date = packedDate((int) (full / 1_000_000), 8);
            int time = clock((int) (full / 10_000 % 100), (int) (full / 100 % 100), (int) (full % 100));
            if (date != WrittenTime.NONE && !WrittenTime.isUnordered(date) && time >= 0) {
                return WrittenTime.at(date, time, WrittenTime.LOCAL);
            }
        }
        return WrittenTime.ofEpochMillis(millis(value, fraction, DateNumbers.ticksOf(length)), 0);
    }

    /** In the column's unit. Some vendors change that midway, which shows as a recent time of another length. */
    private long ofEpoch(long value, int length, double fraction) {
        long millis = millis(value, fraction, dateNumbers.ticksPerSecond());
        if (value > 0
                && length >= 10
                && length % 3 == 1
                && Math.abs(millis - lastEpochMillis) > 400 * Timeline.MILLIS_PER_DAY) {
            millis = millis(value, fraction, DateNumbers.ticksOf(length));
        }
        lastEpochMillis = millis;
        return Math.abs(millis) > 1L << 45 ? WrittenTime.NONE : WrittenTime.ofEpochMillis(millis, 0);
    }

    private static long millis(long value, double fraction, long ticksPerSecond) {
        return ticksPerSecond == 1
                ? Math.round(1000 * (value + fraction))
                : Math.floorDiv(value, ticksPerSecond / 1000);
    }

    private static long packedDate(int value, int length) {
        if (length == 4 || length == 6) {
            int year = length == 4 ? value : value / 100;
            return year < 100 ? WrittenTime.NONE : WrittenTime.of(year, length == 4 ? 12 : value % 100, 0);
        }
        if (length != 8) {
            return WrittenTime.NONE;
        }
        long yearFirst = value < 1_000_000 || value % 100 == 0
                ? WrittenTime.NONE
                : WrittenTime.of(value / 10_000, value / 100 % 100, value % 100);
        return yearFirst != WrittenTime.NONE || value % 10_000 < 1900
                ? yearFirst
                : WrittenTime.unordered(value / 1_000_000, value / 10_000 % 100, value % 10_000);
    }

    private boolean isComplete() {
        return count + (month > 0 ? 1 : 0) == 3 || (count == 1 && lengths[0] == 8);
    }

    private boolean number() {
        int from = at;
        int value = (int) digits();
        int length = at - from;
        if (length > 9) {
            return false;
        }
        if (at < end && chars[at] == ':') {
            return millis < 0 && time(value);
        }
        if (!isComplete()) {
            numbers[count] = value;
            lengths[count++] = length;
            return true;
        }
        if (millis >= 0 || length > 6 || " T_".indexOf(chars[from - 1]) < 0) {
            return false;
        }
        millis = length <= 2
                ? clock(value, 0, 0)
                : length <= 4
                        ? clock(value / 100, value % 100, 0)
                        : clock(value / 10_000, value / 100 % 100, value % 100);
        return millis >= 0;
    }

    private boolean time(int hour) {
        at++;
        long minute = digits();
        long second = 0;
        if (at < end && chars[at] == ':') {
            at++;
            second = digits();
        }
        millis = minute > 59 || second > 59 ? -1 : clock(hour, (int) minute, (int) second);
        if (millis < 0) {
            return false;
        }
        millis += (int) (1000 * fraction() + 1e-6);
        return true;
    }

    /** The milliseconds into the day, or -1 for no such time. */
    private static int clock(int hour, int minute, int second) {
        int millis = hour * HOUR + minute * 60_000 + second * 1000;
        return hour > 24 || minute > 59 || second > 59 || millis > Timeline.MILLIS_PER_DAY ? -1 : millis;
    }

    private boolean offset() {
        int sign = chars[at++] == '-' ? -1 : 1;
        int from = at;
        long value = digits();
        long minutes = at - from > 2 ? value / 100 * 60 + value % 100 : value * 60;
        if (at < end && chars[at] == ':') {
            at++;
            minutes += digits();
        }
        offset = sign * (int) minutes;
        return at > from && minutes >= 0 && minutes <= 15 * 60;
    }

    private boolean word() {
        int from = at;
        while (at < end && Character.isLetter(chars[at])) {
            at++;
        }
        if (at == from + 1 && chars[from] == 'T') {
            return true;
        }
        String word = NameKey.of(new String(chars, from, at - from));
        if (word.equals("z") || word.equals("utc") || word.equals("gmt")) {
            offset = 0;
            return true;
        }
        if (millis >= 0 && List.of("am", "pm", "a", "p").contains(word)) {
            millis = millis % (12 * HOUR) + (word.startsWith("p") ? 12 * HOUR : 0);
            return true;
        }
        if (word.equals("q")) {
            quarter = true;
            return true;
        }
        for (int length = 3; length <= Math.min(4, word.length()) && month == 0 && !isComplete(); length++) {
            month = MONTH_BY_START.getOrDefault(word.substring(0, length), 0);
            if (month > 0) {
                return true;
            }
        }
        return FILLERS.contains(word) || (millis >= 0 && !word.isEmpty()); // after a time, the name of a zone
    }

    private long date() {
        if (count == 0) {
            return WrittenTime.NONE;
        }
        boolean yearFirst = lengths[0] == 4;
        if (count == 1) {
            return month > 0 && (yearFirst || lengths[0] == 2)
                    ? WrittenTime.of(numbers[0], month, 0)
                    : lengths[0] == 8 ? packedDate(numbers[0], 8) : WrittenTime.NONE;
        }
        if (count == 2) {
            int year = numbers[yearFirst ? 0 : 1];
            int other = numbers[yearFirst ? 1 : 0];
            if (month > 0) {
                return other == 0 || lengths[yearFirst ? 0 : 1] % 2 != 0
                        ? WrittenTime.NONE
                        : WrittenTime.of(year, month, other);
            }
            return year < 100 ? WrittenTime.NONE : WrittenTime.of(year, quarter ? 3 * other : other, 0);
        }
        if (yearFirst) {
            return numbers[2] == 0 ? WrittenTime.NONE : WrittenTime.of(numbers[0], numbers[1], numbers[2]);
        }
        return lengths[2] == 3 ? WrittenTime.NONE : WrittenTime.unordered(numbers[0], numbers[1], numbers[2]);
    }

    /** The value of two digits, or a large negative number. */
    private static int pair(char[] text, int at) {
        return Numbers.isDigit(text[at]) && Numbers.isDigit(text[at + 1])
                ? 10 * (text[at] - '0') + text[at + 1] - '0'
                : -100_000;
    }

    private long digits() {
        long value = 0;
        while (at < end && Numbers.isDigit(chars[at])) {
            value = 10 * value + chars[at++] - '0';
        }
        return value & Long.MAX_VALUE;
    }

    private double fraction() {
        double value = 0;
        if (at < end && chars[at] == '.') {
            at++;
            for (double place = 0.1; at < end && Numbers.isDigit(chars[at]); place /= 10) {
                value += place * (chars[at++] - '0');
            }
        }
        return value;
    }
}
