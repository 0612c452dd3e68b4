package voltrack.data.layout;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Sample.Row;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.HeaderOnlyException;
import voltrack.data.text.Separator;
import voltrack.data.text.Text;

/** Finds the separator that makes the most sense of a text, or says why it is not a table. */
final class SeparatorSearch {
    private static final List<String> MARKUP = List.of("{", "[", "<!", "<?", "<html");

    private SeparatorSearch() {}

    static Sample sample(Text text, Reading reading) throws IOException {
        String given = text.isFromCells() ? Separator.COMMA.label() : reading.given(ReadSetting.SEPARATOR);
        Sample best = given == null
                ? bestOf(text, reading)
                : new Sample(text, Separator.valueOf(given.toUpperCase(Locale.ROOT)), reading);
        if (best.data().isEmpty()) {
            throw noTable(text.opening().strip(), best.above());
        }
        if (!text.isFromCells()) {
            reading.decide(
                    ReadSetting.SEPARATOR,
                    best.separator.label(),
                    best.width() > 1 ? "it splits the rows into numbers and dates" : "there is one column");
        }
        return best;
    }

    private static Sample bestOf(Text text, Reading reading) throws IOException {
        Sample best = null;
        UsageException failure = null;
        for (Separator separator : Separator.values()) {
            // A lone column with decimal commas looks like two columns, until it is split at something else.
            boolean lone = separator == Separator.SEMICOLON && best != null && best.mayBeOneColumn();
            boolean present = separator == Separator.COMMA || text.opening().indexOf(separator.symbol) >= 0;
            if ((present || lone) && (separator != Separator.SPACE || best == null || best.sense < 0.5)) {
                try {
                    Sample sample = new Sample(text, separator, reading);
                    boolean allowed = best == null || lone || sample.width() > 1;
                    best = best == null || (allowed && sample.sense > best.sense) ? sample : best;
                } catch (UsageException e) {
                    failure = failure == null ? e : failure;
                }
            }
        }
        if (failure != null && (best == null || best.data().isEmpty())) {
            throw failure;
        }
        return Objects.requireNonNull(best);
    }

    private static UsageException noTable(String opening, List<Row> rows) {
        if (opening.isEmpty()) {
            return new UsageException("the file is empty");
        }
        if (MARKUP.stream().anyMatch(opening::startsWith)) {
            return new UsageException("this is JSON, XML or a web page, not a table; export it as CSV");
        }
        String message =
                "found no rows of numbers" + (rows.isEmpty() ? "" : "; the text begins " + Reading.quote(opening));
        // One known heading tells a header from the error message of a failed download.
        boolean header = rows.size() == 1
                && opening.lines().count() == 1
                && Arrays.stream(opening.split("[,;|\t]")).anyMatch(cell -> Field.named(cell) != Field.UNKNOWN);
        return header ? new HeaderOnlyException(message) : new UsageException(message);
    }
}
