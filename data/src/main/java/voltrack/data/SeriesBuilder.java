package voltrack.data;

import java.util.Arrays;
import java.util.List;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;
import voltrack.data.Finding.Kind;

/** Turns the columns of sorted blocks into return series, one after another. */
final class SeriesBuilder {
    private final Reading reading;
    private final Resolution resolution;
    private final Meaning meaning;
    private final long from;
    private final long to;
    private final Proxy proxy;
    /** The rows of the block that are the current series' observations. */
    private int[] rows = {};

    private int count;
    /** The last series' times and calendar. Series with the same times share them. */
    private long[] stamps = {};

    private Timeline timeline;
    private double periodsPerYear;
    private List<Integer> gaps = List.of();
    private boolean hasWeekends;
    private int weekendless;

    SeriesBuilder(Resolution resolution, Meaning meaning, Reading reading) {
        this.reading = reading;
        this.resolution = resolution;
        this.meaning = meaning;
        from = reading.options.from(resolution);
        to = reading.options.to(resolution);
        proxy = new Proxy(reading);
        timeline = Timeline.ofUnsafe(resolution, stamps);
        periodsPerYear = Calendars.periodsPerYear(timeline);
    }

    InputSeries build(String name, Block block, int source) {
        int slot = block.panel.slots.get(source);
        double[] values = block.values[slot];
        Findings findings = new Findings(resolution);
        select(name, block, values, findings);
        share(block.times);
        if (hasWeekends) {
            dropWeekends(block.times, values, findings);
            share(block.times);
        }

        int skip = firstReturn();
        double[] logReturns = new double[count - skip];
        for (int i = skip; i < count; i++) {
            logReturns[i - skip] = meaning.logReturn(values[rows[i - skip]], values[rows[i]]);
        }
        Timeline times = timeline.slice(skip, count);
        findings.check(times, logReturns, gaps, skip > 0);
        Returns returns = Returns.ofUnsafe(logReturns);
        if (reading.given(ReadOption.PROXY) != null) {
            returns = proxy.attach(
                    name, returns, periodsPerYear, block, slot, Arrays.copyOfRange(rows, skip, count), findings);
        }
        ReturnSeries series = new ReturnSeries(name, times, returns, periodsPerYear);
        if (reading.given(ReadOption.RESAMPLE) != null) {
            series = Resampling.daily(series, skip > 0 ? timeline.stamp(0) : Long.MIN_VALUE);
        }
        String given = reading.given(ReadOption.PERIODS_PER_YEAR);
        if (given != null) {
            series = new ReturnSeries(name, series.times(), series.returns(), Double.parseDouble(given));
        }
        block.values[slot] = new double[0];
        return new InputSeries(
                series,
                block.panel.sources.get(source).value().label(),
                meaning.kind(),
                meaning.unit(),
                count,
                count == 0 ? "" : timeline.label(0),
                count == 0 ? "" : timeline.label(count - 1),
                findings.list());
    }

    /** Keeps the rows in range that have a usable value, each time once. */
    private void select(String name, Block block, double[] values, Findings findings) {
        long[] times = block.times;
        rows = rows.length < block.size ? new int[block.size] : rows;
        int kept = 0;
        int previous = -1;
        for (int row = 0; row < block.size; row++) {
            double value = values[row];
            if (Double.isNaN(value) || times[row] < from || times[row] > to) {
                continue;
            }
            if (previous >= 0 && times[previous] == times[row]) {
                repeat(name, block, values, previous, row, findings);
            } else if (meaning.isUsable(value)) {
                rows[kept++] = row;
            } else if (findings.count(Kind.NON_POSITIVE, times[row])) {
                findings.add(
                        Kind.NON_POSITIVE,
                        times[row],
                        (meaning.kind() == ValueKind.PRICE ? "the price " : "the simple return ") + value + " on line "
                                + block.lines[row] + " has no log return, and was left out");
            }
            previous = row;
        }
        count = kept;
    }

    private void repeat(String name, Block block, double[] values, int first, int second, Findings findings) {
        long time = block.times[first];
        String lines = "lines " + block.lines[first] + " and " + block.lines[second];
        if (values[first] != values[second]) {
            throw new UsageException(
                    lines + " give different values of " + Reading.quote(name) + " for " + resolution.label(time) + ": "
                            + values[first] + " and " + values[second]
                            + "; remove one or, if the rows are of different instruments or times, give --ticker-column or --date-column");
        }
        if (findings.count(Kind.DROPPED, time)) {
            findings.add(Kind.DROPPED, time, lines + " give the same value, which counts once");
        }
    }

    /** Leaves out Saturdays and Sundays where asked, or where every one of them only repeats Friday. */
    private void dropWeekends(long[] times, double[] values, Findings findings) {
        String rule = reading.given(ReadOption.WEEKENDS);
        if (rule == null
                ? resolution != Resolution.DAY
                : rule.equals("keep") || resolution == Resolution.ROW || resolution == Resolution.MONTH) {
            return;
        }
        int weekends = 0;
        int first = 0;
        for (int i = 0; i < count; i++) {
            if (Calendars.isWeekend(times[rows[i]])) {
                boolean repeats = meaning.kind() == ValueKind.PRICE
                        ? i == 0
                                || (values[rows[i]] == values[rows[i - 1]]
                                        && times[rows[i]] - times[rows[i - 1]] <= 2 * Timeline.MILLIS_PER_DAY)
                        : values[rows[i]] == 0;
                if (rule == null && !repeats) {
                    return;
                }
                first = weekends++ == 0 ? rows[i] : first;
            }
        }
        // A series that never moves repeats Friday without having been filled.
        if (weekends == 0 || (rule == null && (weekends < 2 || isConstant(values)))) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!Calendars.isWeekend(times[rows[i]])) {
                rows[kept++] = rows[i];
            }
        }
        count = kept;
        weekendless++;
        findings.add(Kind.DROPPED, times[first], "the first of " + weekends + " weekend rows that were left out");
    }

    private boolean isConstant(double[] values) {
        for (int i = 1; i < count; i++) {
            if (values[rows[i]] != values[rows[0]]) {
                return false;
            }
        }
        return true;
    }

    private void share(long[] times) {
        boolean same = stamps.length == count;
        for (int i = 0; i < count && same; i++) {
            same = stamps[i] == times[rows[i]];
        }
        if (!same) {
            stamps = new long[count];
            hasWeekends = false;
            for (int i = 0; i < count; i++) {
                stamps[i] = times[rows[i]];
                hasWeekends |= Calendars.isWeekend(stamps[i]);
            }
            timeline = Timeline.ofUnsafe(resolution, stamps);
            periodsPerYear = Calendars.periodsPerYear(timeline);
            gaps = Findings.gaps(timeline.slice(firstReturn(), count), periodsPerYear);
        }
    }

    /** The first price has no return. */
    private int firstReturn() {
        return meaning.kind() == ValueKind.PRICE ? Math.min(1, count) : 0;
    }

    /** The number of series so far whose weekends were left out. */
    int weekendless() {
        return weekendless;
    }
}
