package voltrack.data;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import voltrack.core.series.Timeline;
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
            Meaning meaning = meaning(blocks, resolution, layout, body.numbers, reading);
            List<String> others = new ArrayList<>();
            List<InputSeries> series = build(blocks, resolution, meaning, others, reading);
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
        String message = (file.isStandardInput() ? "standard input" : file.path()) + ": "
                + (cause instanceof IOException ? "cannot be read: " : "") + cause.getMessage();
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

    /** Judges by every series, so that choosing some does not change their reading, unless they disagree. */
    static Meaning meaning(List<Block> blocks, Resolution resolution, Layout layout, Numbers numbers, Reading reading) {
        List<Evidence> all = new ArrayList<>();
        List<Evidence> wanted = new ArrayList<>();
        Block longest = blocks.get(0);
        for (Block block : blocks) {
            longest = block.size > longest.size ? block : longest;
            for (int source = 0; source < block.panel.sources.size(); source++) {
                Evidence evidence =
                        new Evidence(block.name(source), block.values[block.panel.slots.get(source)], block.size);
                all.add(evidence);
                if (block.isWanted(source, reading.options)) {
                    wanted.add(evidence);
                }
            }
        }
        double periodsPerYear = Calendars.periodsPerYear(Timeline.ofUnsafe(resolution, longest.distinctTimes()));
        try {
            return Meaning.settle(all, periodsPerYear, layout, numbers, reading);
        } catch (UsageException e) {
            if (wanted.isEmpty() || wanted.size() == all.size()) {
                throw e;
            }
            return Meaning.settle(wanted, periodsPerYear, layout, numbers, reading);
        }
    }

    private static List<InputSeries> build(
            List<Block> blocks, Resolution resolution, Meaning meaning, List<String> others, Reading reading) {
        SeriesBuilder builder = new SeriesBuilder(resolution, meaning, reading);
        List<InputSeries> series = new ArrayList<>();
        Set<Double> calendars = new TreeSet<>();
        for (Block block : blocks) {
            for (int source = 0; source < block.panel.sources.size(); source++) {
                if (!block.isWanted(source, reading.options)) {
                    others.add(block.name(source));
                    continue;
                }
                InputSeries built = builder.build(block.name(source), block, source);
                series.add(built);
                if (built.series().size() > 1) {
                    calendars.add(built.series().periodsPerYear());
                }
            }
            block.release();
        }
        recordCalendar(resolution, builder.weekendless(), calendars, reading);
        if (reading.given(ReadOption.RESAMPLE) != null) {
            reading.decide(ReadOption.RESAMPLE, "daily", "");
        }
        return series;
    }

    private static void recordCalendar(Resolution resolution, int weekendless, Set<Double> calendars, Reading reading) {
        if (resolution == Resolution.DAY) {
            reading.decide(
                    ReadOption.WEEKENDS,
                    weekendless > 0 ? "drop" : "keep",
                    weekendless > 0
                            ? "they only repeat Friday in " + weekendless + " series"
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
