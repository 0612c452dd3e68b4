package voltrack.data;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/** The steps from a file to its series: layout from the head, then all rows, then times, meaning and returns. */
final class FileReader {
    private FileReader() {}

    static FileData read(InputFile file, ReadOptions options) {
        Reading reading = new Reading(file, options);
        try (Text text = Text.open(reading)) {
            text.fill();
            Layout layout = new Layout(text, reading);
            Body body = new Body(Cells.ofAll(text, layout.sample.separator), layout, reading);
            List<Block> blocks = Loader.load(body, layout, reading);
            Resolution resolution = layout.isDated() ? new Clock(blocks, reading).apply(blocks) : number(blocks);
            Meanings meanings = Meanings.settle(blocks, resolution, layout, body.numbers, reading);
            List<String> others = new ArrayList<>();
            List<InputSeries> series = build(blocks, resolution, meanings, others, reading);
            return new FileData(file, reading.decisions(), reading.findings(), series, others);
        } catch (IOException | UsageException e) {
            throw failure(file, e);
        } catch (OutOfMemoryError e) {
            throw new UsageException(
                    file.path() + ": the data do not fit in the "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB of heap; allow about 40 bytes a value, as with VOLTRACK_OPTS=-Xmx8g",
                    e);
        }
    }

    static UsageException failure(InputFile file, Exception cause) {
        String message =
                file.title() + ": " + (cause instanceof IOException ? "cannot be read: " : "") + cause.getMessage();
        return cause instanceof HeaderOnlyException
                ? new HeaderOnlyException(message)
                : new UsageException(message, cause);
    }

    static Resolution number(List<Block> blocks) {
        for (Block block : blocks) {
            for (int row = 0; row < block.size; row++) {
                block.times[row] = row + 1L;
            }
        }
        return Resolution.ROW;
    }

    private static List<InputSeries> build(
            List<Block> blocks, Resolution resolution, Meanings meanings, List<String> others, Reading reading) {
        SeriesBuilder builder = new SeriesBuilder(resolution, reading);
        List<InputSeries> series = new ArrayList<>();
        Set<Double> calendars = new TreeSet<>();
        for (Block block : blocks) {
            for (int source = 0; source < block.panel.sources.size(); source++) {
                if (!block.isWanted(source, reading.options)) {
                    others.add(block.name(source));
                    continue;
                }
                InputSeries built = builder.build(block, source, meanings.of(block.name(source)));
                block.release(source);
                series.add(built);
                if (built.series().size() > 1) {
                    calendars.add(built.series().periodsPerYear());
                }
            }
            block.release();
        }
        recordCalendar(resolution, series, calendars, reading);
        if (reading.given(ReadOption.RESAMPLE) != null) {
            reading.decide(ReadOption.RESAMPLE, "daily", "");
        }
        return series;
    }

    private static void recordCalendar(
            Resolution resolution, List<InputSeries> series, Set<Double> calendars, Reading reading) {
        long weekendless = series.stream()
                .filter(input -> input.series().flags().contains(Finding.Kind.CLOSED.label()))
                .count();
        if (resolution == Resolution.DAY) {
            reading.decide(
                    ReadOption.WEEKENDS,
                    weekendless > 0 ? "drop" : "keep",
                    weekendless > 0
                            ? "days that only repeat the one before are left out of " + weekendless + " series"
                            : "no series fills them with Friday's value");
        }
        List<String> counts = new ArrayList<>();
        for (double periods : calendars) {
            counts.add(BigDecimal.valueOf(periods).stripTrailingZeros().toPlainString());
        }
        if (!counts.isEmpty()) {
            reading.decide(
                    ReadOption.PERIODS_PER_YEAR,
                    counts.size() > 3
                            ? counts.get(0) + " to " + counts.get(counts.size() - 1)
                            : String.join(" or ", counts),
                    resolution == Resolution.ROW
                            ? "rows with no dates are taken as trading days"
                            : "from the spacing of each series' times");
        }
    }
}
