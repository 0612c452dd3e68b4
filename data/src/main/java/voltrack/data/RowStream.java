package voltrack.data;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/**
 * A file or a pipe, one row at a time and in constant memory, under the same rules as {@link InputFile#read}. Whatever
 * that settles from the whole file is settled here from the first rows, and on a pipe from as few as will do. Rows come
 * in the file's order, repeats included. Methods throw {@link UsageException} for bad input. For one thread.
 */
public final class RowStream implements Closeable {
    private final Text text;
    private final Reading reading;
    private final Preview preview;
    private final Body body;
    private final long from;
    private final long to;
    private final List<String> names = new ArrayList<>();
    private final int[] columns;
    private final double[] values;
    private Resolution resolution;
    private long stamp;
    private long rows;
    private String lastKey = "";

    private RowStream(Text text, Preview preview, Reading reading) throws IOException {
        this.text = text;
        this.preview = preview;
        this.reading = reading;
        Layout layout = preview.layout;
        body = new Body(Cells.ofAll(text, layout.sample.separator), layout, reading);
        resolution = preview.resolution;
        from = reading.options.from(resolution);
        to = reading.options.to(resolution);
        List<Source> sources = layout.panels.get(0).sources.stream()
                .filter(source -> preview.isLong
                        || reading.options.keeps(source.name(), source.value().label()))
                .toList();
        if (sources.isEmpty()) {
            throw new UsageException("--series: the series are "
                    + Reading.list(layout.panels.get(0).sources.stream()
                            .map(Source::name)
                            .toList()));
        }
        sources.forEach(source -> names.add(source.name()));
        columns = sources.stream().mapToInt(source -> source.value().column()).toArray();
        values = new double[columns.length];
    }

    /**
     * Reads far enough to settle the layout. For values that are neither prices nor returns, set {@link
     * ReadOption#INPUT} to {@code prices}, so that nothing is inferred from them, and use {@link #value} alone.
     *
     * @throws HeaderOnlyException if there is a header and no row
     */
    public static RowStream open(InputFile file, ReadOptions options) {
        Reading reading = new Reading(file, options);
        try {
            return of(Text.open(reading), reading);
        } catch (IOException | UsageException e) {
            throw FileReader.failure(file, e);
        }
    }

    static RowStream of(Text text, Reading reading) throws IOException {
        try {
            return new RowStream(text, Preview.await(text, reading), reading);
        } catch (IOException | UsageException e) {
            text.close();
            throw e;
        }
    }

    /** Moves to the next row that is wanted, waiting for it if need be. False at the end. */
    public boolean next() {
        try {
            while (body.next()) {
                rows++;
                if (readTime() && readName()) {
                    readValues();
                    return true;
                }
            }
            return false;
        } catch (IOException | UsageException e) {
            throw FileReader.failure(reading.file, e);
        }
    }

    private boolean readTime() {
        long previous = stamp;
        stamp = preview.clock == null ? rows : preview.clock.stamp(body.time(0), line());
        if (resolution == Resolution.DAY && stamp % Timeline.MILLIS_PER_DAY != 0) {
            resolution = Resolution.TIME;
        }
        TickerColumn doubtful = preview.isLong ? null : preview.layout.ticker;
        if (doubtful != null) {
            String key = body.cells.text(doubtful.heading().column());
            if (rows > 1 && stamp <= previous && !key.equals(lastKey)) {
                throw body.atCell(doubtful.heading().column(), "seems to start another series; give --ticker-column");
            }
            lastKey = key;
        }
        return stamp >= from && stamp <= to && !(preview.dropsWeekends && Calendars.isWeekend(stamp));
    }

    private boolean readName() {
        TickerColumn ticker = preview.layout.ticker;
        if (ticker == null || !preview.isLong) {
            return true;
        }
        names.set(0, body.cells.text(ticker.heading().column()));
        return reading.options.keeps(names.get(0), "");
    }

    private void readValues() {
        for (int i = 0; i < columns.length; i++) {
            values[i] = body.value(columns[i]);
            if (rows <= Evidence.ENOUGH && preview.contradicts(values[i])) {
                throw body.atCell(columns[i], "does not fit the reading of the first rows; give --input and --unit");
            }
        }
    }

    /** Runs {@code action} whenever {@link #next} is about to read more input and so may wait: the time to flush. */
    public void beforeWaiting(Runnable action) {
        text.beforeReading(action);
    }

    /** The line on which the row begins, from 1. */
    public long line() {
        return body.cells.line();
    }

    /** The row's time, or its number from 1 if the input is undated. */
    public long stamp() {
        return stamp;
    }

    /** What the stamps stand for. It turns from days to times at the first stamp with a time of day. */
    public Resolution resolution() {
        return resolution;
    }

    /** Whether each row names its own series, rather than holding a value of every series. */
    public boolean isLong() {
        return preview.isLong;
    }

    /** The number of series in a row: one in a long file. */
    public int size() {
        return columns.length;
    }

    /** The name of one of the row's series. */
    public String name(int series) {
        return names.get(series);
    }

    /** A series' number in this row as written, or NaN if it is missing. One with a percent sign is a fraction. */
    public double value(int series) {
        return values[series];
    }

    /** What the values are. */
    public ValueKind kind() {
        return preview.meaning.kind();
    }

    /** Whether a value has a log return: it is present, and above zero if it is a price. */
    public boolean isUsable(double value) {
        return !Double.isNaN(value) && preview.meaning.isUsable(value);
    }

    /** The decimal log return that ends at a usable value. Only prices need {@code previous}, the last usable one. */
    public double logReturn(double previous, double value) {
        return preview.meaning.logReturn(previous, value);
    }

    /** The periods in a year, as far as the first rows tell. */
    public double periodsPerYear() {
        return preview.periodsPerYear;
    }

    /**
     * What was settled about the values and dates, as options. Pass them when reading a continuation, which may be too
     * short to settle them again.
     */
    public ReadOptions settled() {
        ReadOptions settled = ReadOptions.DEFAULTS;
        for (Decision decision : reading.decisions()) {
            ReadOption option = decision.option();
            // A decimal point and ISO dates are also what is assumed on no evidence, so they must not bind later input.
            boolean assumed = decision.choice().equals("ymd")
                    || decision.choice().equals("keep")
                    || decision.choice().equals("point");
            if (!assumed
                    && List.of(
                                    ReadOption.INPUT,
                                    ReadOption.UNIT,
                                    ReadOption.DATE_ORDER,
                                    ReadOption.DECIMAL,
                                    ReadOption.WEEKENDS)
                            .contains(option)) {
                settled = settled.with(option, decision.choice());
            }
        }
        return settled;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
