package voltrack.data.layout;

import java.util.ArrayList;
import java.util.List;
import voltrack.data.reading.NameKey;

/**
 * What the header says about one column.
 *
 * @param column its index
 * @param text the header as written; empty if there is none
 * @param field what it holds
 * @param instrument whose it is, from another header row or the rest of a header such as {@code AAPL.Close}; or empty
 */
public record Heading(int column, String text, Field field, String instrument) {
    static final int LONGEST_TICKER = 5;
    private static final int MOST_WORDS = 12;
    private static final List<String> UNITS = List.of("", "pct", "percent", "inpercent", "decimal");

    /** Looks up the whole header and then its longest known beginning or end. */
    static Heading of(int column, String text) {
        Field whole = Field.named(text);
        if (whole != Field.UNKNOWN) {
            return new Heading(
                    column,
                    text,
                    whole == Field.NET_CHANGE && text.indexOf('%') >= 0 ? Field.RELATIVE_CHANGE : whole,
                    "");
        }
        if (text.indexOf('%') >= 0 && NameKey.of(text).isEmpty()) {
            return new Heading(column, text, Field.RELATIVE_CHANGE, ""); // +/- %
        }
        List<Integer> breaks = wordBreaks(text);
        Heading best = new Heading(column, text, Field.UNKNOWN, "");
        int longest = 0;
        for (int at : breaks.size() > MOST_WORDS ? List.<Integer>of() : breaks) {
            String[] parts = {text.substring(0, at), text.substring(at)};
            for (int side = 0; side < 2; side++) {
                Field field = Field.named(parts[side]);
                // "Close Change" is a change, and "Close Time" a time.
                boolean decisive = field.isAside() || field == Field.DATE || field == Field.TIME;
                // Of equal lengths, "Bid" or "Mid" qualifies "Low".
                int weight = 2 * NameKey.of(parts[side]).length()
                        - (field == Field.QUOTE || field == Field.VALUE ? 1 : 0)
                        + (decisive && Field.named(parts[1 - side]).isValue() ? 200 : 0);
                if ((field.isMeasure() || decisive) && weight > longest) {
                    longest = weight;
                    best = new Heading(column, text, field, instrumentIn(parts[1 - side]));
                }
            }
        }
        return best;
    }

    /** Where a word starts after punctuation, or at a capital as in {@code bidClose}. */
    private static List<Integer> wordBreaks(String text) {
        List<Integer> breaks = new ArrayList<>();
        for (int i = 1; i < text.length(); i++) {
            char before = text.charAt(i - 1);
            char c = text.charAt(i);
            if (Character.isLetterOrDigit(before)
                    && (!Character.isLetterOrDigit(c) || (Character.isLowerCase(before) && Character.isUpperCase(c)))) {
                breaks.add(i);
            }
        }
        return breaks;
    }

    private static String instrumentIn(String rest) {
        int from = 0;
        int to = rest.length();
        while (from < to && !Character.isLetterOrDigit(rest.charAt(from)) && rest.charAt(from) != '^') {
            from++;
        }
        while (from < to && !Character.isLetterOrDigit(rest.charAt(to - 1))) {
            to--;
        }
        String name = rest.substring(from, to);
        boolean ordinal = name.length() == 1 && Numbers.isWhole(name); // "4. close"
        return ordinal || UNITS.contains(NameKey.of(name)) ? "" : name;
    }

    /** How tables and messages name the column. */
    public String label() {
        return text.isEmpty() ? "column " + (column + 1) : text;
    }

    /** Whether an option's value names this column, by header or by number. */
    boolean isNamed(String given) {
        return text.equalsIgnoreCase(given)
                || label().equals(given)
                || (!NameKey.of(given).isEmpty() && NameKey.of(text).equals(NameKey.of(given)));
    }

    /** Whether the header is a few capitals, so that a word such as LOW or TIME may be a ticker. */
    boolean isLikeTicker() {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < 'A' || text.charAt(i) > 'Z') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= LONGEST_TICKER;
    }

    public boolean saysLogarithm() {
        return instrument.equalsIgnoreCase("log") || instrument.equals("ln");
    }

    /** Whether it holds simple returns by its very name, as pandas' pct_change does. */
    public boolean saysSimple() {
        return field == Field.SIMPLE_RETURN || field == Field.RELATIVE_CHANGE;
    }

    public boolean saysBasisPoints() {
        return field.isReturn() && (instrument.equalsIgnoreCase("bp") || instrument.equalsIgnoreCase("bps"));
    }

    /** Whether the header says that the values are in percent. */
    public boolean saysPercent() {
        String key = NameKey.of(text);
        return text.indexOf('%') >= 0
                || (field.isReturn() && (key.endsWith("pct") || key.endsWith("percent")))
                || field == Field.RELATIVE_CHANGE;
    }
}
