package voltrack.data.layout;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Sample.Row;
import voltrack.data.reading.Limits;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.Reading;
import voltrack.data.result.Convention;
import voltrack.data.result.Finding;
import voltrack.data.text.Cells;

/** A cursor over a table's rows of data. It passes over notes and repeated headers, and stops at a second table. */
public final class DataRows {
    /** More undated rows of numbers than a footer would have. */
    private static final int MOST_SUMMARY_ROWS = 20;

    public final Cells cells;
    public final Numbers numbers;
    private final TableLayout layout;
    private final Reading reading;
    private final DateScanner scanner;
    private final Numbers asideNumbers;
    private boolean toldOfCode;
    private final ColumnGroup first;
    private final long firstLine;
    private final int width;
    private final long[] times;
    private final Set<String> above = new HashSet<>();
    private long firstTime = WrittenTime.NONE;
    private double firstValue;
    private long lastLine;
    private long passed;
    private long firstPassed;

    // What has been seen since the last row of data.
    private long breakLine;
    private boolean afterBlank;
    private boolean newTitle;
    private boolean oldHeader;
    private boolean newHeader;
    private int summaries;
    private @Nullable UsageException doubt;

    public DataRows(Cells cells, TableLayout layout, Reading reading) {
        this.cells = cells;
        this.layout = layout;
        this.reading = reading;
        numbers = new Numbers(layout.decimalMark, reading.options);
        first = layout.groups.get(0);
        asideNumbers = new Numbers(layout.decimalMark, reading.options);
        scanner = new DateScanner(layout.dateNumbers);
        toldOfCode = layout.convention != Convention.NONE;
        firstLine = layout.sample.firstLine();
        lastLine = firstLine - 1;
        width = layout.header.width();
        times = new long[layout.groups.size()];
        for (Row row : layout.sample.above()) {
            above.add(signature(row.cells));
        }
    }

    /** Moves to the next row of data. After the last, it records what was passed over and must not be called again. */
    public boolean next() throws IOException {
        while (cells.next()) {
            if (cells.line() < firstLine) {
                continue;
            }
            if (cells.swallowed() >= Math.max(1, width - 1)) {
                throw new UsageException(
                        "line " + cells.line() + ": a quote is never closed, and takes in the rows after it");
            }
            if (isData()) {
                if (breakLine > 0 && startsAnotherTable()) {
                    reading.dropped(
                            Finding.Weight.TOLD,
                            "only the first table was read; for the one at line " + breakLine + ", give --skip-lines "
                                    + (breakLine - 1));
                    return false;
                }
                accept();
                return true;
            }
            pass();
        }
        if (newHeader && summaries > 0) {
            reading.dropped(Finding.Weight.TOLD, "only the first table was read, not the one at line " + breakLine);
        } else if (passed > 0) {
            reading.dropped(
                    Finding.Weight.MINOR,
                    passed + (passed == 1 ? " line that is not data was" : " lines that are not data were")
                            + " passed over, from line " + firstPassed);
        }
        return false;
    }

    /** The row's {@link WrittenTime} time in a group, or {@link WrittenTime#NONE} where that group has ended. 0 if undated. */
    public long time(int group) {
        return times[group];
    }

    /** The number in a column, or NaN if it is missing. */
    public double value(int column) {
        double value = numbers.parse(cells, column);
        if (layout.convention == Convention.CRSP && value < 0) {
            value = decodeCrsp(value, layout.header.headings().get(column));
        }
        if (value == Numbers.INVALID) {
            throw notANumber(column);
        }
        if (Double.isNaN(value) && !toldOfCode && numbers.isCode(cells, column)) {
            toldOfCode = true;
            reading.dropped(
                    Finding.Weight.TOLD,
                    "line " + cells.line() + " has " + cells.text(column)
                            + ", which is taken for a missing value there and wherever it recurs; if it is a number, give --missing none");
        }
        return value;
    }

    /** The number in a column beside the values, or NaN if it has none. Text is an error only in an extra column. */
    public double aside(int column) {
        double value = asideNumbers.parse(cells, column);
        if (value == Numbers.INVALID && layout.extras.has(column)) {
            throw notANumber(column);
        }
        return value == Numbers.INVALID ? Double.NaN : value;
    }

    /** Whether the row has fewer cells than the header. */
    public boolean isShort() {
        return cells.count() < width;
    }

    /** Records that a short last row was left out, since its last number may have been cut short too. */
    public void reportCutOff(long line) {
        reading.dropped(
                Finding.Weight.FLAGGED, "line " + line + " ends early, as in a cut-off download, and was left out");
    }

    /** The column of the row's last cell, if the file ends within it; and otherwise -1. */
    public int cutColumn() {
        return cells.text.endsMidLine() ? cells.count() - 1 : -1;
    }

    private UsageException notANumber(int column) {
        char other = layout.decimalMark == '.' ? ',' : '.';
        boolean otherMark = new Numbers(other, reading.options).parse(cells, column) != Numbers.INVALID;
        return atCell(
                column,
                otherMark
                        ? "is not a number with a decimal " + (other == ',' ? "point" : "comma")
                                + ", as the others are; correct it, or give --decimal"
                        : "is not a number; if it marks a missing value, give it to --missing");
    }

    public UsageException atCell(int column, String problem) {
        return new UsageException("line " + cells.line() + ", column "
                + Reading.quote(layout.header.headings().get(column).label()) + ": " + Reading.quote(cells.text(column))
                + " " + problem);
    }

    private boolean isData() {
        if (first.time.length == 0) {
            boolean labelled = layout.sample.type(0) == Sample.Content.NUMBER
                    && first.columns()[0] > 0
                    && numbers.parse(cells, 0) == Numbers.INVALID;
            return !cells.isBlank() && !labelled && (count(true) > 0 || count(false) == 0);
        }
        boolean dated = false;
        for (int group = 0; group < times.length; group++) {
            times[group] = scanner.scan(cells, layout.groups.get(group).time);
            // A year in a footer is not one of the days above it.
            if (firstTime != WrittenTime.NONE
                    && times[group] != WrittenTime.NONE
                    && WrittenTime.isMonth(times[group]) != WrittenTime.isMonth(firstTime)) {
                times[group] = WrittenTime.NONE;
            }
            dated |= times[group] != WrittenTime.NONE;
        }
        return dated;
    }

    private void accept() {
        if (doubt != null) {
            throw doubt;
        }
        for (int column = width; column < cells.count(); column++) {
            if (!cells.isEmpty(column)) {
                throw TableLayout.tooWide(cells.line(), column);
            }
        }
        if (firstTime == WrittenTime.NONE) {
            firstTime = times[0];
            firstValue = value(first.columns()[0]);
        }
        lastLine = cells.line();
        breakLine = 0;
        summaries = 0;
        afterBlank = false;
        newTitle = false;
        oldHeader = false;
        newHeader = false;
    }

    private void pass() {
        if (cells.line() - lastLine > Limits.IDLE_LINES) {
            throw new UsageException("line " + cells.line() + ": over the limit of " + Limits.IDLE_LINES
                    + " lines in a row with no data");
        }
        if (cells.isBlank()) {
            afterBlank |= breakLine == 0;
            return;
        }
        firstPassed = passed++ == 0 ? cells.line() : firstPassed;
        if (cells.text(0).startsWith("#") && count(true) == 0) {
            return;
        }
        breakLine = breakLine == 0 ? cells.line() : breakLine;
        boolean dated = first.time.length > 0;
        String label = cells.text(dated ? first.time[0] : 0);
        boolean dateLike = label.chars().anyMatch(Character::isDigit);
        if (above.contains(signature(cells.texts()))) {
            oldHeader |= count(false) > 0;
        } else if (count(true) > 0) {
            summaries++;
            if (dated
                    && doubt == null
                    && !newHeader
                    && !(oldHeader && newTitle)
                    && (dateLike || label.isEmpty() || numbers.parse(label) != Numbers.INVALID)) {
                doubt = atCell(first.time[0], "is not a date, but the row has values");
            }
            if (doubt != null && summaries > MOST_SUMMARY_ROWS) {
                throw doubt;
            }
        } else if (!dated && !afterBlank && count(false) > 0) {
            doubt = doubt == null ? notANumber(first.columns()[0]) : doubt;
        } else if (2 * count(false) > first.columns().length
                && (!dated || afterBlank || newTitle || Field.named(label) == Field.DATE)) {
            newHeader = true;
        } else {
            newTitle = true;
        }
    }

    private boolean startsAnotherTable() {
        boolean restarts = first.time.length > 0
                && layout.ticker == null
                && times[0] == firstTime
                && Double.compare(numbers.parse(cells, first.columns()[0]), firstValue) != 0;
        return newHeader || (oldHeader && newTitle) || (restarts && (newTitle || afterBlank));
    }

    /** The number of the first group's columns that hold a number, or else that hold text. */
    private int count(boolean number) {
        int count = 0;
        for (int column : first.columns()) {
            double value = numbers.parse(cells, column);
            if (number && Double.isFinite(value)) {
                return 1;
            }
            count += !number && value == Numbers.INVALID ? 1 : 0;
        }
        return count;
    }

    private static String signature(String[] cells) {
        return String.join("\n", Arrays.asList(cells)).replace("\ufeff", "").strip();
    }

    /** What a CRSP cell stands for that was parsed as negative or {@link Numbers#INVALID}. */
    private double decodeCrsp(double value, Heading heading) {
        if (heading.field().isReturn()) {
            boolean code = value == Numbers.INVALID
                    ? cells.text(heading.column()).matches("\\.?[A-E]")
                    : value >= -99 && value <= -44 && value % 11 == 0;
            return code ? Double.NaN : value;
        }
        return value != Numbers.INVALID && NameKey.of(heading.text()).endsWith("prc") ? -value : value;
    }
}
