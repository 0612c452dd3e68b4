package voltrack.data.layout;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import voltrack.data.reading.GivenOptions;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.text.Cells;

/** Reads cells as numbers under one decimal mark. Digit grouping must be regular, so the wrong mark seldom passes. */
public final class Numbers {
    /** The result for a cell that is neither a number nor a mark for a missing one, which gives NaN. */
    static final double INVALID = Double.NEGATIVE_INFINITY;

    private static final Set<String> MISSING = Set.of((".|..|...|…|-|--|---|–|—|－|?|:|*|$-|-%|na|n/a|n.a.|n.a|nan|-nan"
                    + "|<na>|nat|null|(null)|\\n|none|nil|nd|n/d|n.d.|nc|n.v.|k.a.|missing|undefined|no data|holiday"
                    + "|bank holiday|closed")
            .split("\\|"));
    private static final Set<String> CURRENCIES = Set.of(
            "usd", "eur", "gbp", "gbx", "jpy", "chf", "cad", "aud", "nzd", "cny", "hkd", "sgd", "inr", "krw", "sek",
            "nok", "dkk", "pln", "czk", "huf", "try", "rub", "brl", "mxn", "zar", "kr", "kr.", "zł", "kč", "rs", "rs.",
            "fr.", "円", "元", "원");
    /** This many digits fit in 64 bits. If they fit in 53 they are exact as a double, and one division rounds correctly. */
    private static final int MOST_DIGITS = 19;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19
    };

    private final char mark;
    private final Set<String> givenMissing = new HashSet<>();
    private final double[] givenCodes;
    private boolean sawPercent;
    private boolean sawCode;
    private final boolean hasCodes;

    Numbers(char mark, GivenOptions options) {
        this.mark = mark;
        List<String> given = options.list(ReadSetting.MISSING);
        hasCodes = !given.contains("none");
        givenCodes = new double[given.size()];
        for (int i = 0; i < givenCodes.length; i++) {
            givenCodes[i] = decorated(given.get(i));
            givenMissing.add(given.get(i).toLowerCase(Locale.ROOT));
        }
    }

    /** Whether any cell so far had a percent sign. Such a cell is given as a fraction. */
    public boolean sawPercent() {
        return sawPercent;
    }

    /** Whether any cell so far held -99.99, Kenneth French's code for a missing value. */
    public boolean sawFrenchCode() {
        return sawCode;
    }

    /** Whether a cell that was parsed as missing is a number, such as -999, that was taken so unasked. */
    boolean isCode(Cells cells, int column) {
        return cells.end(column) - cells.start(column) > 3
                && cells.chars()[cells.start(column)] == '-'
                && cells.chars()[cells.start(column) + 1] == '9'
                && givenCodes.length == 0;
    }

    double parse(String cell) {
        return parse(cell.toCharArray(), 0, cell.length());
    }

    double parse(Cells cells, int column) {
        return parse(cells.chars(), cells.start(column), cells.end(column));
    }

    private double parse(char[] chars, int from, int to) {
        if (from == to) {
            return Double.NaN;
        }
        double value = plain(chars, from, to, mark);
        if (value == INVALID) {
            value = decorated(new String(chars, from, to - from));
        }
        return value <= -99.99 || givenCodes.length > 0 ? unlessCode(value) : value;
    }

    private double unlessCode(double value) {
        for (double code : givenCodes) {
            if (value == code && value != INVALID) {
                return Double.NaN;
            }
        }
        if (hasCodes && (value == -99.99 || value == -999 || value == -999.99 || value == -9999 || value == -99999)) {
            sawCode |= value == -99.99;

            return Double.NaN;
        }
        return value;
    }

    /** A sign, digits with at most one mark, and an exponent. */
    private static double plain(char[] chars, int from, int to, char mark) {
        boolean negative = chars[from] == '-';
        int first = negative ? from + 1 : from;
        int markAt = -1;
        long digits = 0;
        int i = first;
        for (; i < to; i++) {
            char digit = (char) (chars[i] - '0');
            if (digit < 10) {
                digits = 10 * digits + digit;
            } else if (chars[i] == mark && markAt < 0) {
                markAt = i;
            } else {
                break;
            }
        }
        int count = i - first - (markAt < 0 ? 0 : 1);
        if (count == 0 || (i < to && !isExponent(chars, i, to))) {
            return INVALID;
        }
        if (i == to && count <= MOST_DIGITS && digits >>> 53 == 0) {
            return (negative ? -digits : digits) / POWERS_OF_TEN[markAt < 0 ? 0 : to - markAt - 1];
        }
        double value = mark == '.'
                ? JavaDoubleParser.parseDouble(chars, from, to - from)
                : JavaDoubleParser.parseDouble(new String(chars, from, to - from).replace(mark, '.'));
        return Double.isFinite(value) ? value : INVALID;
    }

    private static boolean isExponent(char[] chars, int from, int to) {
        int first = from + 1 < to && (chars[from + 1] == '-' || chars[from + 1] == '+') ? from + 2 : from + 1;
        int i = first;
        while (i < to && isDigit(chars[i])) {
            i++;
        }
        return (chars[from] == 'e' || chars[from] == 'E') && i == to && i > first;
    }

    /** A missing mark, or a number with grouping and with signs, brackets or a currency around it. */
    private double decorated(String cell) {
        String lower = cell.toLowerCase(Locale.ROOT);
        if (MISSING.contains(lower) || givenMissing.contains(lower) || isErrorValue(lower)) {
            return Double.NaN;
        }
        int from = 0;
        int to = lower.length();
        while (from < to && !isDigit(lower.charAt(from))) {
            from++;
        }
        while (from < to && !isDigit(lower.charAt(to - 1))) {
            to--;
        }
        if (from == to) {
            return INVALID;
        }
        if (from > 0 && lower.charAt(from - 1) == mark && (from == 1 || !Character.isLetter(lower.charAt(from - 2)))) {
            from--;
        }
        double factor = factorOf(lower.substring(0, from) + lower.substring(to));
        double value = Double.isNaN(factor)
                ? INVALID
                : ungrouped(lower.substring(from, to).toCharArray());
        if (value == INVALID) {
            return INVALID;
        }
        boolean percent = lower.indexOf('%') >= 0;
        sawPercent |= percent;
        return factor * (percent ? value / 100 : value);
    }

    /** A spreadsheet's or a terminal's error, such as #N/A N/A, #DIV/0! or $$ER: E100. */
    private static boolean isErrorValue(String lower) {
        return lower.startsWith("$$er")
                || lower.startsWith("@na")
                || lower.startsWith("#n/")
                || lower.startsWith("#nv")
                || (lower.startsWith("#")
                        && lower.indexOf(' ') < 0
                        && (lower.endsWith("!") || lower.endsWith("?") || lower.equals("#na")));
    }

    /** The sign that the text around a number gives it, or NaN if that text does not belong to a number. */
    private static double factorOf(String around) {
        StringBuilder word = new StringBuilder();
        int minuses = around.contains("(") && around.contains(")") ? 1 : 0;
        boolean symbol = false;
        for (int i = 0; i < around.length(); i++) {
            char c = around.charAt(i);
            if (c == '-' || c == '−' || c == '–') {
                minuses++;
            } else if (Character.getType(c) == Character.CURRENCY_SYMBOL) {
                symbol = true;
            } else if ("+%()'=\"".indexOf(c) < 0
                    && !Character.isSpaceChar(c)
                    && Character.getType(c) != Character.FORMAT) {
                word.append(c);
            }
        }
        boolean dollar = symbol
                && List.of("us", "r", "c", "ca", "a", "au", "hk", "nz", "s", "nt")
                        .contains(word.toString());
        boolean known = word.isEmpty() || dollar || CURRENCIES.contains(word.toString());
        return !known || minuses > 1 ? Double.NaN : 1 - 2 * minuses;
    }

    /** Groups are of three digits, or in India of two before the last three. */
    private double ungrouped(char[] chars) {
        int length = 0;
        int run = 0;
        int groups = 0;
        int i = 0;
        for (; i < chars.length && chars[i] != mark && chars[i] != 'e'; i++) {
            char c = chars[i];
            if (isDigit(c)) {
                chars[length++] = c;
                run++;
                continue;
            }
            boolean grouping = c == '.' || c == ',' || c == '\'' || c == '’' || Character.isSpaceChar(c);
            if (!grouping || run > 3 || run < (groups == 0 ? 1 : 2) || chars[0] == '0') {
                return INVALID;
            }
            groups++;
            run = 0;
        }
        System.arraycopy(chars, i, chars, length, chars.length - i);
        return groups > 0 && run != 3 ? INVALID : plain(chars, 0, length + chars.length - i, mark);
    }

    static boolean isCurrency(String text) {
        return CURRENCIES.contains(text.toLowerCase(Locale.ROOT))
                || NameKey.of(text).isEmpty();
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether a cell is digits and nothing else. */
    static boolean isWhole(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (!isDigit(cell.charAt(i))) {
                return false;
            }
        }
        return !cell.isEmpty() && cell.length() < 19;
    }
}
