package voltrack.data.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import voltrack.core.spec.Spelling;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Sample.Content;
import voltrack.data.layout.Sample.Row;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.text.Separator;

/** The heading of each column, put together from the rows above the data. */
public final class Header {
    private static final int MOST_ROWS = 16;
    private static final Pattern FRACTION = Pattern.compile("\\p{Nd}[.,．]\\p{Nd}{2}");

    private final Sample sample;
    /** The columns that hold numbers or, so far, nothing. */
    private final List<Integer> numeric = new ArrayList<>();

    private final List<Heading> headings = new ArrayList<>();
    private final boolean present;
    private final long line;

    Header(Sample sample, Reading reading) {
        this.sample = sample;
        List<Row> above = sample.above();
        List<Row> near = above.subList(Math.max(0, above.size() - MOST_ROWS), above.size());
        int width = sample.width();
        for (int column = 0; column < width; column++) {
            if (sample.type(column) == Content.NUMBER) {
                numeric.add(column);
            }
        }
        if (above.size() > 1 && reading.given(ReadSetting.HEADER_ROWS) == null) {
            refuseFlawedData(above.get(above.size() - 1));
        }
        Row main = null;
        int best = 0;
        for (Row row : near) {
            if (row.count(Content.DATE) > Math.max(2, numeric.size() / 2) && sample.first(Content.DATE) < 0) {
                throw new UsageException("line " + row.line
                        + ": the dates run across the page; transpose the table so that each row is a date");
            }
            refuseMonthsAcross(row);
            int score = score(row);
            if (score > 0 && score >= best) {
                best = score;
                main = row;
            }
        }
        present = main != null;
        line = main == null ? 0 : main.line;
        long firstLine = sample.firstLine();
        if (main == null) {
            for (int column = 0; column < width; column++) {
                headings.add(Heading.of(column, ""));
            }
        } else {
            firstLine = Math.min(main.line, fill(main, near));
        }
        int rows = 0;
        for (Row row : above) {
            rows += row.line >= firstLine ? 1 : 0;
        }
        reading.decide(ReadSetting.SKIP_LINES, Long.toString(firstLine - 1), "the table begins on line " + firstLine);
        reading.decide(ReadSetting.HEADER_ROWS, Integer.toString(rows), "the data begin on line " + sample.firstLine());
    }

    /** In a calendar grid, the months are parts of one series and not several. */
    private void refuseMonthsAcross(Row row) {
        int run = 0;
        for (int column = 1; column < row.cells.length && sample.first(Content.DATE) < 0; column++) {
            int month = DateScanner.monthNamed(row.cell(column));
            run = month == 0 ? 0 : month == DateScanner.monthNamed(row.cell(column - 1)) % 12 + 1 ? run + 1 : 1;
            if (run == 3) {
                throw new UsageException(
                        "line " + row.line
                                + ": the months run across the page, with days or years down it; reshape the table so that each row is a date");
            }
        }
    }

    /** How much a row looks like the main header: 0 if it does not span the numbers. */
    private int score(Row row) {
        String[] cells = aligned(row);
        int filled = 0;
        int fields = 0;
        Set<String> distinct = new HashSet<>();
        for (int column : numeric) {
            String cell = cells[column];
            filled += cell.isEmpty() || row.type(column) == Content.DATE ? 0 : 1;
            fields += Field.named(cell).isMeasure() && !cell.isEmpty() ? 1 : 0;
            distinct.add(cell);
        }
        boolean namesFields = 2 * fields > filled && (fields > 1 || filled == numeric.size());
        if (filled == 0
                || (2 * filled < numeric.size() && !namesFields)
                || (isComment(row) && filled < numeric.size())) {
            return 0;
        }
        if (sample.width() == 1) {
            // Little but its place tells a header from a title. A row of units has no letters, or is in brackets.
            return NameKey.of(cells[0]).isEmpty() || cells[0].startsWith("(") || cells[0].startsWith("[")
                    ? 1
                    : Heading.of(0, cells[0]).field().isValue() ? 3 : 2;
        }
        boolean namesDate = false;
        for (int column = 0; column < sample.width(); column++) {
            namesDate |=
                    (column == 0 || sample.type(column) == Content.DATE) && Field.named(cells[column]) == Field.DATE;
        }
        boolean opensFile = row.line == 1 && cells[0].isEmpty();
        // With no dates to tell them apart, "AA,2" above "7203,1" is more likely data than the words above it are.
        boolean wordsOnly = sample.first(Content.DATE) < 0 && row.count(Content.NUMBER) == 0;
        return 1
                + (namesFields ? 16 : 0)
                + (namesDate ? 8 : 0)
                + (namesTickers(row) ? 4 : 0)
                + (distinct.size() == numeric.size() ? 2 : 0)
                + (opensFile || wordsOnly ? 1 : 0);
    }

    /** A first row of data with a flaw in it would otherwise pass for a header, or be lost among them. */
    private void refuseFlawedData(Row last) {
        int values = 0;
        for (int column : numeric) {
            values += sample.width() == 1
                    ? (FRACTION.matcher(last.cell(column)).find() ? 1 : 0)
                    : last.type(column) == Content.NUMBER && !Numbers.isWhole(last.cell(column)) ? 1 : 0;
        }
        if (2 * values >= numeric.size() && values > 0 && Field.named(last.cell(0)) != Field.DATE) {
            throw new UsageException(
                    "line " + last.line + ", which begins " + Reading.quote(last.cell(0))
                            + ", has values but is not like the rows below it; correct it or, if it is a header, give --header-rows");
        }
    }

    /** NumPy writes its header after a lone hash sign. */
    private boolean isComment(Row row) {
        return sample.separator == Separator.SPACE && row.cell(0).equals("#");
    }

    private static boolean namesTickers(Row row) {
        return Field.named(row.cell(0)) == Field.TICKER;
    }

    /** A row's cells by column. R leaves out the heading of its row names, which shifts the others. */
    private String[] aligned(Row row) {
        // One heading may cover a date and a time that are in two columns.
        int date = sample.first(Content.DATE);
        if (row.width() == sample.width() - 1
                && date >= 0
                && sample.type(date + 1) == Content.TIME
                && Field.named(row.cell(date + 1)) != Field.TIME
                && (Field.named(row.cell(date)) == Field.DATE || Field.named(row.cell(date)) == Field.TIME)) {
            List<String> cells = new ArrayList<>(List.of(row.cells).subList(0, row.width()));
            cells.add(date + 1, "Time");
            return cells.toArray(String[]::new);
        }
        boolean rowNames = row.cells.length == sample.width() - 1
                && row.width() == row.cells.length
                && (sample.type(0) == Content.DATE
                        ? Field.named(row.cell(0)) != Field.DATE && isLast(row)
                        : sample.isCounter(0) && Field.named(row.cell(0)) != Field.ROW);
        int shift = isComment(row) ? -1 : rowNames ? 1 : 0;
        String[] cells = new String[Math.max(sample.width(), row.width() + shift)];
        for (int column = 0; column < cells.length; column++) {
            cells[column] = column < shift ? "" : row.cell(column - shift);
        }
        return cells;
    }

    /** Whether a row sits directly on the data and is not a lone title. */
    private boolean isLast(Row row) {
        return row.line + 1 == sample.firstLine()
                && (row.cells.length > 1 || row.cell(0).indexOf(' ') < 0);
    }

    /** Makes the headings, and returns the line of the other row that they draw on, if any. */
    private long fill(Row main, List<Row> near) {
        String[] fields = aligned(main);
        String[] spread = spread(fields, fields.length);
        Row tickers = null;
        int measures = 0;
        for (int column : numeric) {
            measures += Field.named(spread[column]).isMeasure() ? 1 : 0;
        }
        for (Row row : near) {
            boolean better = tickers == null || namesTickers(row) || !namesTickers(tickers);
            if (row.line != main.line && 2 * measures > numeric.size() && better && namesInstruments(row, spread)) {
                tickers = row;
            }
        }
        int width = tickers == null ? fields.length : Math.max(fields.length, tickers.width());
        String[] names = tickers == null ? fields : spread(aligned(tickers), width);
        spread = spread(fields, width);
        for (int column = 0; column < width; column++) {
            Heading heading = Heading.of(
                    column,
                    tickers == null
                                    || (sample.type(column) != Content.NUMBER
                                            && tickers.cell(column).isEmpty()
                                            && column < fields.length)
                            ? fields[column]
                            : spread[column]);
            if (tickers != null && !heading.text().isEmpty()) {
                heading = new Heading(column, heading.text(), heading.field(), names[column]);
            }
            headings.add(
                    column == 0
                                    && tickers != null
                                    && sample.type(0) != Content.TEXT
                                    && (sample.type(0) != Content.NUMBER
                                            || !corner(near).isEmpty())
                            ? Heading.of(0, corner(near))
                            : heading);
        }
        return tickers == null ? main.line : tickers.line;
    }

    /** The first column of a header of several rows labels those rows, and one of them may name the dates. */
    private static String corner(List<Row> near) {
        for (int i = near.size() - 1; i >= 0; i--) {
            if (Field.named(near.get(i).cell(0)) == Field.DATE) {
                return near.get(i).cell(0);
            }
        }
        return "";
    }

    /** Whether a row tells repeated fields apart or, where none repeats, plainly names the one instrument. */
    private boolean namesInstruments(Row row, String[] fields) {
        String[] names = spread(aligned(row), fields.length);
        Set<String> distinctFields = new HashSet<>();
        Set<String> distinctNames = new HashSet<>();
        Set<List<String>> pairs = new HashSet<>();
        for (int column : numeric) {
            if (column > 0 || Field.named(fields[0]).isValue()) {
                distinctFields.add(fields[column]);
                distinctNames.add(names[column]);
                if (!pairs.add(List.of(fields[column], names[column])) || names[column].isEmpty()) {
                    return false;
                }
            }
        }
        if (distinctFields.size() < pairs.size()) {
            return true;
        }
        boolean labelled =
                namesTickers(row) || (Field.named(row.cell(0)) == Field.DATE && row.count(Content.DATE) == 0);
        boolean repeated = pairs.size() > 1
                && row.width() == sample.width()
                && row.cell(0).isEmpty()
                && !row.cell(2).isEmpty();
        return distinctNames.size() == 1
                && row.width() > 1
                && (labelled || (repeated && !Numbers.isCurrency(row.cell(2))));
    }

    /** Carries each cell over the empty ones to its right, as a merged cell is saved. */
    private static String[] spread(String[] cells, int width) {
        String[] spread = Arrays.copyOf(cells, Math.max(width, cells.length));
        for (int column = 1; column < spread.length; column++) {
            if (column >= cells.length || cells[column].isEmpty()) {
                spread[column] = spread[column - 1];
            }
        }
        return spread;
    }

    /** The number of columns, less any at the end that have neither a heading nor, in a file with none, a value. */
    int width() {
        int width = headings.size();
        while (present
                && width > 1
                && headings.get(width - 1).text().isEmpty()
                && sample.type(width - 1) != Content.TEXT
                && sample.type(width - 1) != Content.DATE) {
            width--;
        }
        return width;
    }

    /** The line of the main header row. */
    long line() {
        return line;
    }

    public boolean isPresent() {
        return present;
    }

    public List<Heading> headings() {
        return headings;
    }

    /** The columns that an option's value names: all those with that header, or else the one with that number. */
    List<Heading> find(ReadSetting option, String given) {
        List<Heading> found = new ArrayList<>();
        for (Heading heading : headings) {
            if (heading.isNamed(given)) {
                found.add(heading);
            }
        }
        if (found.isEmpty()
                && Numbers.isWhole(given)
                && Long.parseLong(given) >= 1
                && Long.parseLong(given) <= headings.size()) {
            found.add(headings.get(Integer.parseInt(given) - 1));
        }
        if (found.isEmpty()) {
            throw new UsageException(option.flag() + ": there is no column " + Reading.quote(given) + ". "
                    + Spelling.hint(
                            given,
                            headings.stream().map(Heading::label).distinct().toList()));
        }
        return found;
    }
}
