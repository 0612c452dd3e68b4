package voltrack.data;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import voltrack.data.Sample.Row;

/** What a research database leaves unsaid in its files, since its users know it. */
enum Convention {
    NONE(""),
    /** Simple returns in percent. */
    FRENCH("Kenneth French's library"),
    /** Simple returns, with codes for missing ones. A negative price is the midpoint of the bid and the ask. */
    CRSP("CRSP");

    private static final List<String> FRENCH_PHRASES =
            List.of("crsp database", "weighted returns --", "mkt-rf", "indicated by -99.99");

    private static final List<String> CRSP_HEADERS = List.of(
            "permno",
            "permco",
            "lpermno",
            "gvkey",
            "retx",
            "vwretd",
            "ewretd",
            "sprtrn",
            "dlycaldt",
            "dlyprc",
            "shrout");

    final String source;

    Convention(String source) {
        this.source = source;
    }

    /** From the titles and headers. */
    static Convention of(Sample sample) {
        for (Row row : sample.above()) {
            String text = String.join(",", Arrays.asList(row.cells)).toLowerCase(Locale.ROOT);
            for (String phrase : FRENCH_PHRASES) {
                if (text.contains(phrase)) {
                    return FRENCH;
                }
            }
            for (String cell : row.cells) {
                if (CRSP_HEADERS.contains(Field.key(cell))) {
                    return CRSP;
                }
            }
        }
        return NONE;
    }

    /** What a CRSP cell stands for that was parsed as negative or {@link Numbers#INVALID}. */
    static double decodeCrsp(double value, Heading heading, Cells cells) {
        if (heading.field().isReturn()) {
            boolean code = value == Numbers.INVALID
                    ? cells.text(heading.column()).matches("\\.?[A-E]")
                    : value >= -99 && value <= -44 && value % 11 == 0;
            return code ? Double.NaN : value;
        }
        return value != Numbers.INVALID && Field.key(heading.text()).endsWith("prc") ? -value : value;
    }
}
