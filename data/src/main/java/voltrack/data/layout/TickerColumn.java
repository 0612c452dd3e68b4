package voltrack.data.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import voltrack.data.layout.Sample.Content;
import voltrack.data.layout.Sample.Row;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.text.Cells;
import voltrack.data.text.Text;

/**
 * The column that names each row's instrument in a long file.
 *
 * @param heading the column
 * @param certain false for a column of text that may only be a currency or an exchange. It then counts only if the whole
 *     file has the same date under two of its values.
 */
public record TickerColumn(Heading heading, boolean certain) {
    static @Nullable TickerColumn find(Text file, Sample sample, Header header, TimeColumns times, Reading reading)
            throws IOException {
        String given = reading.given(ReadSetting.TICKER_COLUMN);
        if (given != null) {
            return given.equals("none")
                    ? null
                    : new TickerColumn(
                            header.find(ReadSetting.TICKER_COLUMN, given).get(0), true);
        }
        int[] dates = times.main();
        boolean datesRepeat = dates.length > 0
                && 10 * distinct(sample, dates, -1) < 9 * sample.data().size();
        boolean hasValues = false;
        for (Heading heading : header.headings()) {
            hasValues |= heading.field().isValue() && heading.instrument().isEmpty();
        }
        TickerColumn best = null;
        int bestRank = 0;
        List<Heading> constant = new ArrayList<>();
        for (Heading heading : header.headings()) {
            int column = heading.column();
            boolean named = heading.field() == Field.TICKER || heading.field() == Field.IDENTIFIER;
            boolean text = sample.type(column) == Content.TEXT;
            boolean spare = hasValues && heading.field() == Field.UNKNOWN;
            if (times.uses(column)
                    || !(named
                            || text
                            || spare
                            || (datesRepeat && !heading.field().isMeasure()))) {
                continue;
            }
            List<String> cells = sample.cells(column);
            int values = new HashSet<>(cells).size();
            boolean codes = sample.type(column) == Content.NUMBER && Numbers.isWhole(cells.get(0));
            boolean separates = datesRepeat && 10 * distinct(sample, dates, column) >= 9 * cells.size();
            int rank = 0;
            if (named
                    && (text
                            || (codes && (separates || 10 * values <= cells.size() + 9))
                            || (sample.type(column) == Content.MISSING
                                    && !cells.get(0).isEmpty()))) {
                // A ticker is the better name. Instruments lets an identifier beside it say which rows belong together.
                rank = (heading.field() == Field.TICKER && !cells.contains("") ? 5 : 4) + (separates ? 2 : 0);
            } else if (separates
                    && (text || (codes && NameKey.of(heading.text()).endsWith("id")))) {
                rank = 3;
            } else if (text && !cells.contains("") && 10 * values <= cells.size() + 9 && runs(cells) == values) {
                rank = values > 1 ? 2 : 1;
                constant.add(heading);
            } else if (spare && codes && values == 1 && !cells.contains("0")) {
                constant.add(heading);
            }
            if (rank > bestRank) {
                bestRank = rank;
                best = new TickerColumn(heading, rank >= 3 || !header.isPresent() || (dates.length == 0 && values > 1));
            }
        }
        Heading changing = bestRank <= 1 && constant.size() > bestRank && dates.length > 0
                ? changesAtRepeat(constant, times, file, sample)
                : null;
        return changing == null ? best : new TickerColumn(changing, !header.isPresent());
    }

    /** Where the first series outlasts the sample, reads on through the head for what is new when a date recurs. */
    private static @Nullable Heading changesAtRepeat(
            List<Heading> constant, TimeColumns times, Text file, Sample sample) throws IOException {
        Row first = sample.data().get(0);
        Cells cells = Cells.ofHead(file, sample.separator);
        DateScanner scanner = new DateScanner(times.dateNumbers());
        int[] dates = times.main();
        Set<Long> seen = new HashSet<>();
        while (cells.next()) {
            long time = cells.line() < first.line ? WrittenTime.NONE : scanner.scan(cells, dates);
            if (time != WrittenTime.NONE && !seen.add(time)) {
                for (Heading heading : constant) {
                    if (!cells.text(heading.column()).equals(first.cell(heading.column()))) {
                        return heading;
                    }
                }
            }
        }
        return null;
    }

    private static int runs(List<String> cells) {
        int runs = 1;
        for (int i = 1; i < cells.size(); i++) {
            runs += cells.get(i).equals(cells.get(i - 1)) ? 0 : 1;
        }
        return runs;
    }

    /** The number of distinct times or, given another column, of distinct pairs. */
    private static int distinct(Sample sample, int[] dates, int other) {
        Set<String> keys = new HashSet<>();
        for (Row row : sample.data()) {
            StringBuilder key = new StringBuilder(other < 0 ? "" : row.cell(other));
            for (int column : dates) {
                key.append('\n').append(row.cell(column));
            }
            keys.add(key.toString());
        }
        return keys.size();
    }
}
