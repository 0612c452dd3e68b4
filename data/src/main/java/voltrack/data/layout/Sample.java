package voltrack.data.layout;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import voltrack.data.reading.Limits;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.Convention;
import voltrack.data.text.Cells;
import voltrack.data.text.Separator;
import voltrack.data.text.Text;

/** The first rows of a file, with the type of each cell and column, and the row at which the data begin. */
public final class Sample {
    /** Fewer values than this say little about how a column behaves. */
    public static final int ENOUGH_VALUES = 20;

    private static final int MOST_ROWS = 120;
    private static final int FEWEST_ROWS = 24;
    private static final int ENOUGH_CELLS = 1500;

    private static final List<String> FRENCH_PHRASES =
            List.of("crsp database", "weighted returns --", "mkt-rf", "indicated by -99.99");
    private static final Pattern CRSP_HEADER =
            Pattern.compile("l?permno|permco|gvkey|retx|[ve]wretd|sprtrn|dlycaldt|dlyprc|shrout");

    public enum Content {
        MISSING,
        NUMBER,
        DATE,
        TIME,
        TEXT
    }

    /** One row that is not blank. */
    public static final class Row {
        final long line;
        final String[] cells;
        private final Content[] types;

        private Row(long line, String[] cells, Content[] types) {
            this.line = line;
            this.cells = cells;
            this.types = types;
        }

        public String cell(int column) {
            return column < cells.length ? cells[column] : "";
        }

        Content type(int column) {
            return column < types.length ? types[column] : Content.MISSING;
        }

        int count(Content type) {
            int count = 0;
            for (Content one : types) {
                count += one == type ? 1 : 0;
            }
            return count;
        }

        /** The number of cells, less empty ones at the end. */
        int width() {
            int width = cells.length;
            while (width > 0 && cells[width - 1].isEmpty()) {
                width--;
            }
            return width;
        }
    }

    public final Separator separator;
    private final List<Row> rows = new ArrayList<>();
    private final Numbers point;
    private final Numbers comma;
    private final DateScanner dates = new DateScanner(DateNumbers.BY_LENGTH);
    private final Content[] columns;
    private final int start;
    private final List<Row> data = new ArrayList<>();
    /** The share of all characters that lie in numbers, dates and times. */
    final double sense;

    Sample(Text text, Separator separator, Reading reading) throws IOException {
        this.separator = separator;
        point = new Numbers('.', reading.options);
        comma = new Numbers(',', reading.options);
        int skip = reading.givenCount(ReadSetting.SKIP_LINES, 0);
        List<Row> numeric = new ArrayList<>();
        Cells cells = Cells.ofHead(text, separator);
        long typed = 0;
        long all = 1;
        for (int seen = 0;
                numeric.size() < (seen < ENOUGH_CELLS ? MOST_ROWS : FEWEST_ROWS)
                        && cells.next()
                        && cells.line() - skip <= Limits.PREAMBLE_LINES; ) {
            if (cells.line() > skip && !cells.isBlank()) {
                Row row = classify(cells);
                rows.add(row);
                if (row.count(Content.NUMBER) > 0) {
                    numeric.add(row);
                    seen += row.cells.length;
                }
                for (int column = 0; column < row.cells.length; column++) {
                    all += row.cells[column].length();
                    typed += row.type(column) == Content.TEXT ? 0 : row.cells[column].length();
                }
            }
        }
        sense = numeric.isEmpty() ? 0 : typed / (double) all;
        // Later rows are less likely to be titles.
        columns = commonTypes(numeric.subList(numeric.size() / 3, numeric.size()));
        int headerRows = reading.givenCount(ReadSetting.HEADER_ROWS, -1);
        start = headerRows >= 0 ? Math.min(headerRows, rows.size()) : firstDataRow();
        for (Row row : rows.subList(start, rows.size())) {
            if (isData(row)) {
                data.add(row);
            }
        }
    }

    /** Whether the separator may have split a lone column at its decimal commas. */
    boolean mayBeOneColumn() {
        if (data.isEmpty() || width() > 3) {
            return data.isEmpty();
        }
        return start > 0
                ? rows.get(start - 1).width() == 1
                : !isCounter(0) && data.get(0).cell(0).length() < 6;
    }

    private Row classify(Cells cells) {
        String[] texts = cells.texts();
        Content[] types = new Content[texts.length];
        for (int column = 0; column < texts.length; column++) {
            double value = point.parse(cells, column);
            if (value != Numbers.INVALID || comma.parse(cells, column) != Numbers.INVALID) {
                types[column] = Double.isNaN(value) ? Content.MISSING : Content.NUMBER;
            } else if (dates.scan(texts[column]) != WrittenTime.NONE) {
                types[column] = Content.DATE;
            } else {
                boolean time =
                        texts[column].indexOf(':') > 0 && dates.scan("2000-01-01 " + texts[column]) != WrittenTime.NONE;
                types[column] = time ? Content.TIME : Content.TEXT;
            }
        }
        return new Row(cells.line(), texts, types);
    }

    private static Content[] commonTypes(List<Row> rows) {
        int width = 0;
        for (Row row : rows) {
            width = Math.max(width, row.width());
        }
        Content[] types = new Content[width];
        for (int column = 0; column < width; column++) {
            types[column] = Content.MISSING;
            int most = 0;
            for (Content type : List.of(Content.NUMBER, Content.DATE, Content.TIME, Content.TEXT)) {
                int votes = 0;
                for (int i = 0; i < rows.size() && 2 * most < rows.size(); i++) {
                    votes += rows.get(i).type(column) == type ? 1 : 0;
                }
                if (votes > most) {
                    most = votes;
                    types[column] = type;
                }
            }
        }
        return types;
    }

    private int firstDataRow() {
        int first = 0;
        while (first < rows.size() && !isData(rows.get(first))) {
            first++;
        }
        if (first < rows.size() && first(Content.DATE) < 0 && isNumberedHeader(first)) {
            return first + 1;
        }
        while (first > 0 && first < rows.size() && isIrregularData(first - 1)) {
            first--;
        }
        return first;
    }

    /** A row with a number where numbers belong, and a date where dates do. With no dates it must not begin with text. */
    private boolean isData(Row row) {
        int date = first(Content.DATE);
        boolean number = false;
        for (int column = 0; column < row.cells.length && !number; column++) {
            number = row.type(column) == Content.NUMBER
                    && (type(column) == Content.NUMBER || type(column) == Content.MISSING);
        }
        if (date < 0 || !number) {
            return number
                    && row.type(Math.max(0, first(Content.NUMBER))) != Content.TEXT
                    && row.count(Content.DATE) < 2;
        }
        return row.type(date) == Content.DATE;
    }

    /** Whether a row just above the first regular one belongs to the data all the same. */
    private boolean isIrregularData(int index) {
        Row row = rows.get(index);
        int date = first(Content.DATE);
        if (date < 0) {
            boolean fraction = false;
            for (int column = 0; column < row.cells.length; column++) {
                fraction |= row.type(column) == Content.NUMBER && !Numbers.isWhole(row.cell(column));
            }
            return (row.cells.length == 1 && row.type(0) == Content.MISSING)
                    || (index > 0 && fraction && Field.named(row.cell(0)) != Field.DATE);
        }
        return row.type(date) == Content.DATE && (index > 0 || (row.cells.length > 1 && row.count(Content.TEXT) == 0));
    }

    /** Distinct whole numbers above rows that have fractions are names, such as pandas' 0, 1, 2 or Tokyo's tickers. */
    private boolean isNumberedHeader(int index) {
        List<String> cells = new ArrayList<>(List.of(rows.get(index).cells));
        boolean corner = cells.get(0).isEmpty();
        cells.removeAll(List.of(""));
        if ((index > 0 && rows.get(index - 1).width() > 1)
                || (cells.size() < 2 && !corner)
                || !allWhole(cells)
                || new HashSet<>(cells).size() < cells.size()) {
            return false;
        }
        if (!corner
                && dates.scan(cells.get(0)) != WrittenTime.NONE
                && cells.get(0).length() > 5) {
            return false;
        }
        return index + 2 < rows.size() && rows.stream().skip(index + 1L).noneMatch(row -> allWhole(List.of(row.cells)));
    }

    private static boolean allWhole(List<String> cells) {
        for (String cell : cells) {
            if (!Numbers.isWhole(cell)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a column counts the rows, from 0 or 1. */
    boolean isCounter(int column) {
        String first = data.get(0).cell(column);
        int from = first.equals("0") ? 0 : 1;
        for (int i = 0; i < Math.min(data.size(), 5); i++) {
            if (!data.get(i).cell(column).equals(Integer.toString(from + i))) {
                return false;
            }
        }
        return data.size() > 1;
    }

    /** The usual type of a column's cells. */
    Content type(int column) {
        return column < columns.length ? columns[column] : Content.MISSING;
    }

    /** The first column of a type, or -1. */
    public int first(Content type) {
        for (int column = 0; column < columns.length; column++) {
            if (columns[column] == type) {
                return column;
            }
        }
        return -1;
    }

    int width() {
        return columns.length;
    }

    /** The rows above the data: titles and headers. */
    List<Row> above() {
        return rows.subList(0, start);
    }

    /** The rows of data that hold a number. */
    public List<Row> data() {
        return data;
    }

    public long firstLine() {
        return rows.get(start).line;
    }

    /** A column's cells in the rows of data. */
    public List<String> cells(int column) {
        List<String> cells = new ArrayList<>(data.size());
        for (Row row : data) {
            cells.add(row.cell(column));
        }
        return cells;
    }

    /** The research database that the titles and headers point to. */
    Convention convention() {
        for (Row row : above()) {
            String text = String.join(",", Arrays.asList(row.cells)).toLowerCase(Locale.ROOT);
            for (String phrase : FRENCH_PHRASES) {
                if (text.contains(phrase)) {
                    return Convention.FRENCH;
                }
            }
            for (String cell : row.cells) {
                if (CRSP_HEADER.matcher(NameKey.of(cell)).matches()) {
                    return Convention.CRSP;
                }
            }
        }
        return Convention.NONE;
    }
}
