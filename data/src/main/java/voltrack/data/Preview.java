package voltrack.data;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/** What a {@link RowStream} settles, by reading the head of its input as if that were a whole file. */
final class Preview {
    /** No price is sure from a few values below this, and no decimal return from one above the second. */
    private static final double SURE_PRICE = 20;

    private static final double SURE_DECIMAL = 0.05;

    final Layout layout;
    final @Nullable Clock clock;
    final Resolution resolution;
    final Meaning meaning;
    final boolean isLong;
    final boolean dropsWeekends;
    final double periodsPerYear;
    private final Reading reading;
    private final Evidence first;

    private Preview(Layout layout, List<Block> blocks, Numbers numbers, Reading reading) {
        this.layout = layout;
        this.reading = reading;
        clock = layout.isDated() ? new Clock(blocks, reading) : null;
        resolution = clock == null ? FileReader.number(blocks) : clock.apply(blocks);
        meaning = FileReader.meaning(blocks, resolution, layout, numbers, reading);
        Block block = blocks.get(0);
        isLong = !block.ticker.isEmpty();
        first = new Evidence("", block.values[0], block.size);
        if (layout.panels.size() > 1) {
            throw new UsageException(
                    "the series have separate columns of dates; to read row by row, choose one with --column and --date-column");
        }
        SeriesBuilder builder = new SeriesBuilder(resolution, meaning, reading);
        int series = block.panel.sources.size();
        periodsPerYear = builder.build(block.name(0), block, 0).series().periodsPerYear();
        for (int source = 1; source < series && builder.weekendless() == source; source++) {
            builder.build(block.name(source), block, source);
        }
        dropsWeekends =
                clock != null && ("drop".equals(reading.given(ReadOption.WEEKENDS)) || builder.weekendless() == series);
        reading.decide(ReadOption.WEEKENDS, dropsWeekends ? "drop" : "keep", "from the first rows");
    }

    /** Reads until the rows so far leave no doubt, or no more will come. */
    static Preview await(Text text, Reading reading) throws IOException {
        for (ReadOption option : List.of(ReadOption.RESAMPLE, ReadOption.PROXY)) {
            if (reading.given(option) != null) {
                throw new UsageException(option.flag() + " needs the whole file, so it cannot be used row by row");
            }
        }
        while (true) {
            text.grow();
            boolean badRow = false;
            try {
                Layout layout = new Layout(text, reading);
                Body body = new Body(Cells.ofHead(text, layout.sample.separator), layout, reading);
                badRow = true;
                List<Block> blocks = Loader.load(body, layout, reading);
                badRow = false;
                Preview preview = new Preview(layout, blocks, body.numbers, reading);
                if (preview.isSure() || !text.mayGrow()) {
                    return preview;
                }
            } catch (UsageException e) {
                // More rows may settle a doubt, but they cannot mend a bad one.
                if (badRow || !text.mayGrow()) {
                    throw e;
                }
            }
        }
    }

    private boolean isSure() {
        if (first.count >= Evidence.ENOUGH) {
            return true;
        }
        Heading heading = layout.panels.get(0).sources.get(0).value();
        if (meaning.kind() == ValueKind.PRICE) {
            return reading.given(ReadOption.INPUT) != null || heading.field().isPrice() || first.size > SURE_PRICE;
        }
        boolean sureUnit = meaning.unit() == Unit.DECIMAL
                ? first.largest < SURE_DECIMAL
                : first.largest > 1 || heading.saysPercent() || meaning.divisor() == 1;
        return reading.given(ReadOption.UNIT) != null || sureUnit;
    }

    /** Whether an early value shows that a reading taken from a few rows was wrong. */
    boolean contradicts(double value) {
        if (first.count >= Evidence.ENOUGH) {
            return false;
        }
        return meaning.kind() != ValueKind.PRICE
                && meaning.unit() == Unit.DECIMAL
                && reading.given(ReadOption.UNIT) == null
                && Math.abs(value) > 0.5;
    }
}
