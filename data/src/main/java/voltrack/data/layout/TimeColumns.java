package voltrack.data.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Sample.Content;
import voltrack.data.layout.Sample.Row;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.Finding;

/** Finds the columns that date the rows, and those that merely number them. */
final class TimeColumns {
    private final Sample sample;
    private final List<Heading> headings;
    private final Reading reading;
    private final List<Heading> parts = new ArrayList<>();
    private final Set<Integer> used = new HashSet<>();

    TimeColumns(Sample sample, Header header, Reading reading) {
        this.sample = sample;
        this.reading = reading;
        headings = header.headings();
        String given = reading.given(ReadSetting.DATE_COLUMN);
        if (given == null) {
            infer();
        } else if (!given.equals("none")) {
            for (String name : given.split("\\+", -1)) {
                parts.add(header.find(ReadSetting.DATE_COLUMN, name.strip()).get(0));
            }
            requireDates(parts);
        }
        List<String> labels = new ArrayList<>();
        for (Heading part : parts) {
            used.add(part.column());
            labels.add(part.label());
        }
        for (Heading heading : headings) {
            if (isRowNumber(heading) || isCalendarPart(heading)) {
                used.add(heading.column());
            }
        }
        if (parts.isEmpty()) {
            reading.decide(
                    ReadSetting.DATE_COLUMN, "none", "no column holds dates, so the rows are taken as oldest first");
        } else {
            reading.decide(
                    ReadSetting.DATE_COLUMN,
                    String.join("+", labels),
                    "it holds dates such as "
                            + Reading.quote(joined(sample.data().get(0), parts)));
            recordOrigin();
        }
    }

    private void recordOrigin() {
        List<String> cells = sample.cells(parts.get(0).column());
        DateNumbers numbers = dateNumbers();
        if (parts.size() == 1 && numbers.countsDays(cells)) {
            boolean inDoubt = reading.given(ReadSetting.DATE_ORIGIN) == null && numbers.isInDoubt(cells);
            reading.decide(
                    ReadSetting.DATE_ORIGIN,
                    numbers.origin().label(),
                    inDoubt ? "nothing says otherwise" : "no other origin gives likely dates");
            if (inDoubt) {
                reading.guess(
                        Finding.Weight.TOLD,
                        "the dates are read as a spreadsheet's days from 1900; if they are from SAS, Stata or R, give --date-origin");
            }
        }
    }

    /** How the main column's plain numbers stand for times. */
    DateNumbers dateNumbers() {
        return dateNumbers(parts);
    }

    private DateNumbers dateNumbers(List<Heading> columns) {
        if (columns.size() != 1 || sample.type(columns.get(0).column()) != Content.NUMBER) {
            return DateNumbers.BY_LENGTH;
        }
        Field field = columns.get(0).field();
        boolean named = field == Field.DATE || field == Field.TIME || reading.given(ReadSetting.DATE_COLUMN) != null;
        return DateNumbers.of(sample.cells(columns.get(0).column()), named, reading);
    }

    private void infer() {
        Heading date = null;
        for (Heading heading : headings) {
            if (holdsDates(heading) && (date == null || rank(heading) > rank(date))) {
                date = heading;
            }
        }
        List<Heading> split = withFields(Field.YEAR, Field.MONTH, Field.DAY);
        if (split.size() > 1 && (date == null || split.contains(date)) && areDates(split)) {
            parts.addAll(split);
        } else if (date != null) {
            parts.add(date);
        } else {
            refuseUnreadDates();
            return;
        }
        for (Heading heading : headings) {
            Content type = sample.type(heading.column());
            boolean time = type == Content.TIME
                    || (heading.field() == Field.TIME && heading.instrument().isEmpty() && type == Content.NUMBER);
            if (time && !parts.contains(heading)) {
                parts.add(heading);
                if (areDates(parts)) {
                    return;
                }
                parts.remove(heading);
            }
        }
    }

    /** Dates that change beat constant ones, written dates beat numbers, and a plain heading beats any other. */
    private int rank(Heading heading) {
        boolean varies = new HashSet<>(sample.cells(heading.column())).size() > 1;
        // Five digits may be a spreadsheet's day, but are as often a time such as 93000.
        boolean plain = heading.field() == Field.DATE
                && heading.instrument().isEmpty()
                && (sample.type(heading.column()) == Content.DATE
                        || leadingDigits(sample.cells(heading.column())) != 5);
        return (plain ? 4 : 0) + (varies ? 2 : 0) + (sample.type(heading.column()) == Content.DATE ? 1 : 0);
    }

    private boolean holdsDates(Heading heading) {
        Content type = sample.type(heading.column());
        if (type != Content.NUMBER || sample.width() == 1) {
            return type == Content.DATE;
        }
        Field field = heading.field();
        if (field == Field.DATE
                || field == Field.TIME
                || field == Field.YEAR
                || field == Field.MONTH
                || field == Field.DAY) {
            return !sample.isCounter(heading.column())
                    && (field != Field.TIME
                            || sample.data().get(0).cell(heading.column()).length() > 7
                            || sample.data()
                                            .get(sample.data().size() - 1)
                                            .cell(heading.column())
                                            .length()
                                    > 6)
                    && areDates(List.of(heading));
        }
        boolean first =
                heading.column() == sample.first(Content.NUMBER) || (heading.column() == 1 && sample.isCounter(0));
        boolean unnamed = field == Field.UNKNOWN || field == Field.ROW;
        return unnamed
                && sample.first(Content.DATE) < 0
                && areDates(List.of(heading))
                && looksLikeDates(sample.cells(heading.column()), first);
    }

    /** With no heading to say so, numbers are dates only where prices or volumes would hardly look the same. */
    private static boolean looksLikeDates(List<String> cells, boolean first) {
        int digits = leadingDigits(cells);
        int up = 0;
        int down = 0;
        for (int i = 1; i < cells.size(); i++) {
            if (digits < 8 && !Numbers.isWhole(cells.get(i))) {
                return false;
            }
            up += cells.get(i).compareTo(cells.get(i - 1)) > 0 ? 1 : 0;
            down += cells.get(i).compareTo(cells.get(i - 1)) < 0 ? 1 : 0;
        }
        boolean steady = cells.size() > 2 && Math.max(up, down) >= 0.95 * (cells.size() - 1);
        return digits >= 8
                ? first || (steady && cells.size() > 10)
                : first && steady && (digits == 6 || cells.size() > 10);
    }

    private static int leadingDigits(List<String> cells) {
        return (cells.get(0) + ".").indexOf('.');
    }

    /** Reading a dated file as undated could turn it upside down, so a column that may be dates stops the reading. */
    private void refuseUnreadDates() {
        for (Heading heading : headings) {
            List<String> cells = sample.cells(heading.column());
            boolean named = heading.field() == Field.DATE
                    && heading.instrument().isEmpty()
                    && !sample.isCounter(heading.column());
            boolean unread = sample.type(heading.column()) == Content.TEXT
                    && heading.field() != Field.TICKER
                    && cells.get(0).chars().filter(Character::isDigit).count() >= 4
                    && new HashSet<>(cells).size() > cells.size() / 2;
            if ((named
                            && !(Numbers.isWhole(cells.get(0)) && cells.get(0).length() < 4)
                            && NameKey.of(heading.text()).startsWith("date"))
                    || unread
                    || (named && sample.type(heading.column()) == Content.TEXT)) {
                requireDates(List.of(heading));
            }
        }
    }

    private void requireDates(List<Heading> columns) {
        if (!areDates(columns)) {
            DateScanner scanner = new DateScanner(dateNumbers(columns));
            Row row = sample.data().stream()
                    .filter(one -> scanner.scan(joined(one, columns)) == WrittenTime.NONE)
                    .findFirst()
                    .orElseThrow();
            throw new UsageException(
                    "line " + row.line + ", column "
                            + Reading.quote(columns.get(0).label()) + ": " + Reading.quote(joined(row, columns))
                            + " is not a date that can be read; write dates as 2024-03-28, or give --date-column with another column or none");
        }
    }

    /** Whether nearly every row has a date there. The few that do not are dealt with as they are read. */
    private boolean areDates(List<Heading> columns) {
        DateScanner scanner = new DateScanner(dateNumbers(columns));
        int failures = 0;
        for (Row row : sample.data()) {
            failures += scanner.scan(joined(row, columns)) == WrittenTime.NONE ? 1 : 0;
        }
        return failures <= sample.data().size() / 10;
    }

    private static String joined(Row row, List<Heading> columns) {
        StringBuilder text = new StringBuilder();
        for (Heading heading : columns) {
            text.append(text.isEmpty() ? "" : " ").append(row.cell(heading.column()));
        }
        return text.toString();
    }

    /** The first column of each field in turn, up to the first field that has none. */
    private List<Heading> withFields(Field... fields) {
        List<Heading> found = new ArrayList<>();
        for (int i = 0; i < fields.length && found.size() == i; i++) {
            for (Heading heading : headings) {
                if (heading.field() == fields[i] && found.size() == i) {
                    found.add(heading);
                }
            }
        }
        return found;
    }

    private boolean isRowNumber(Heading heading) {
        if (heading.column() > 1 || sample.width() == 1 || heading.field().isValue()) {
            return false;
        }
        boolean unnamed = heading.field() == Field.ROW
                || (heading.text().isEmpty()
                        && !headings.get(headings.size() - 1).text().isEmpty());
        boolean beforeDates = parts.isEmpty() || heading.column() < parts.get(0).column();
        List<String> cells = sample.cells(heading.column());
        boolean counts = heading.text().isEmpty()
                && parts.isEmpty()
                && looksLikeDates(cells, heading.column() == 0)
                && cells.get(0).compareTo(cells.get(cells.size() - 1)) < 0;
        return sample.isCounter(heading.column())
                || (counts && isWhole(heading))
                || (unnamed && beforeDates && heading.column() == 0 && isWhole(heading));
    }

    /** A second spelling of the time, such as a year or an epoch beside the date. DAY and TIME are tickers too. */
    private boolean isCalendarPart(Heading heading) {
        Field field = heading.field();
        return field.compareTo(Field.DATE) >= 0
                && field.compareTo(Field.DAY) <= 0
                && (isWhole(heading) || (heading.instrument().isEmpty() && !heading.isLikeTicker()));
    }

    private boolean isWhole(Heading heading) {
        for (String cell : sample.cells(heading.column())) {
            if (!Numbers.isWhole(cell.endsWith(".0") ? cell.substring(0, cell.length() - 2) : cell)) {
                return false;
            }
        }
        return true;
    }

    /** 1 if nearly every row of the sample is later than the one above, -1 if earlier, and otherwise 0. */
    int direction() {
        DateScanner scanner = new DateScanner(dateNumbers());
        int net = 0;
        long previous = WrittenTime.NONE;
        for (Row row : sample.data()) {
            long time = scanner.scan(joined(row, parts));
            // Before day and month are told apart, this is wrong at most at the turn of a month.
            net += previous == WrittenTime.NONE ? 0 : Long.compare(time, previous);
            previous = time;
        }
        return Math.abs(net) > 0.7 * sample.data().size() ? Integer.signum(net) : 0;
    }

    /** Whether a column is taken up with dating or numbering the rows. */
    boolean uses(int column) {
        return used.contains(column);
    }

    /** The columns that together give a row's time. None for an undated file. */
    int[] main() {
        int[] columns = new int[parts.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = parts.get(i).column();
        }
        return columns;
    }

    /** The times of one series among several. Where tables stand side by side, each has its dates on its left. */
    int[] of(int valueColumn) {
        for (int column = valueColumn - 1;
                parts.size() == 1 && column > parts.get(0).column() + 1;
                column--) {
            Heading heading = headings.get(column);
            boolean repeats = !heading.text().isEmpty()
                    && heading.text().equals(parts.get(0).text());
            if (repeats
                    || (sample.type(column) == Content.DATE
                            && (heading.field() == Field.DATE || heading.text().isEmpty()))) {
                return new int[] {column};
            }
        }
        return main();
    }
}
