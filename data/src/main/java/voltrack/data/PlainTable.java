package voltrack.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import voltrack.core.spec.UsageException;

/**
 * A side table, such as portfolio weights or forecasts made elsewhere, held as text. Its encoding, separator, titles,
 * numbers and dates follow the rules for market data, but what its columns mean is left to the caller. Methods throw
 * {@link UsageException} with the file, line and column. For one thread.
 */
public final class PlainTable {
    private final Reading reading;
    private final List<String> header = new ArrayList<>();
    private final Numbers numbers;
    private final List<String[]> rows = new ArrayList<>();
    private final Block lines = new Block("", new Layout.Panel(new int[0]));

    private PlainTable(Text text, Reading reading) throws IOException {
        this.reading = reading;
        Sample sample = Sampler.sample(text, reading);
        Header found = new Header(sample, reading);
        if (found.isPresent()) {
            found.headings().forEach(heading -> header.add(heading.text()));
        }
        List<Heading> numeric = found.headings().stream()
                .filter(heading -> sample.type(heading.column()) == Sample.Content.NUMBER)
                .toList();
        numbers = new Numbers(DecimalMark.settle(text, sample, numeric, reading), reading.options);
        // A bad first value makes its row look like a title, so all rows under the header are kept.
        long firstLine = found.isPresent() ? found.line() + 1 : 1;
        Cells cells = Cells.ofAll(text, sample.separator);
        while (cells.next()) {
            if (cells.line() > Limits.ROWS) {
                throw new UsageException("the file is over the limit of " + Limits.ROWS + " rows");
            }
            if (cells.line() >= firstLine && !cells.isBlank()) {
                String[] row = cells.texts();
                for (int column = found.width(); found.isPresent() && column < row.length; column++) {
                    if (!row[column].isEmpty()) {
                        throw Layout.tooWide(cells.line(), column);
                    }
                }
                rows.add(row);
                lines.add(0, (int) cells.line());
            }
        }
    }

    /** Reads a table that has at least one number. */
    public static PlainTable read(Path path) {
        Reading reading = new Reading(InputFile.of(path), ReadOptions.DEFAULTS);
        try (Text text = Text.open(reading)) {
            text.fill();
            return new PlainTable(text, reading);
        } catch (IOException | UsageException e) {
            throw FileReader.failure(reading.file, e);
        }
    }

    /** The headers, or nothing if the table has none. */
    public List<String> header() {
        return List.copyOf(header);
    }

    /** The first column with the first of these headers that is present, ignoring case and punctuation; or -1. */
    public int column(String... names) {
        List<String> keys = header.stream().map(Field::key).toList();
        for (String name : names) {
            if (keys.contains(Field.key(name))) {
                return keys.indexOf(Field.key(name));
            }
        }
        return -1;
    }

    /** The number of rows under the header, less blank ones. */
    public int size() {
        return rows.size();
    }

    /** The number of cells in a row. */
    public int width(int row) {
        return rows.get(row).length;
    }

    /** A row's line in the file, from 1. */
    public int line(int row) {
        return lines.lines[row];
    }

    /** A trimmed cell; empty past the end of its row. */
    public String text(int row, int column) {
        return column < width(row) ? rows.get(row)[column] : "";
    }

    /** Whether a cell is a number, and not missing. */
    public boolean isNumber(int row, int column) {
        return Double.isFinite(numbers.parse(text(row, column)));
    }

    /** A cell's number, or NaN if it is missing. One with a percent sign is a fraction. */
    public double number(int row, int column) {
        double value = numbers.parse(text(row, column));
        if (value == Numbers.INVALID) {
            throw error(row, column, "is not a number");
        }
        return value;
    }

    /**
     * A column as {@link voltrack.core.series.Timeline} stamps, with day against month settled from all of it. Whole
     * numbers of up to five digits are row numbers.
     */
    public long[] stamps(int column) {
        boolean numbered = rows.stream()
                .anyMatch(row -> column < row.length && Numbers.isWhole(row[column]) && row[column].length() < 6);
        DateScanner scanner = new DateScanner();
        long[] stamps = new long[size()];
        for (int row = 0; row < size(); row++) {
            String cell = text(row, column);
            stamps[row] = !numbered ? scanner.scan(cell) : Numbers.isWhole(cell) ? Long.parseLong(cell) : Spelt.NONE;
            if (stamps[row] == Spelt.NONE) {
                throw error(row, column, numbered ? "is not a row number" : "is not a date");
            }
            lines.times[row] = stamps[row];
        }
        try {
            Clock clock = numbered ? null : new Clock(List.of(lines), reading);
            for (int row = 0; clock != null && row < size(); row++) {
                stamps[row] = clock.stamp(stamps[row], line(row));
            }
        } catch (UsageException e) {
            throw FileReader.failure(
                    reading.file,
                    new UsageException(
                            String.valueOf(e.getMessage())
                                    .replaceFirst("give --date-order.*", "write them as 2024-03-28"),
                            e));
        }
        return stamps;
    }

    /** An error that quotes a cell and goes on with {@code problem}, such as "is not a weight". */
    public UsageException error(int row, int column, String problem) {
        String label = column < header.size() ? Reading.quote(header.get(column)) : Integer.toString(column + 1);
        return new UsageException(reading.file.path() + ": line " + line(row) + ", column " + label + ": "
                + Reading.quote(text(row, column)) + " " + problem);
    }
}
