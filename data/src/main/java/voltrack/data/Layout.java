package voltrack.data;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.UsageException;
import voltrack.data.Sample.Content;
import voltrack.data.Sample.Row;

/** Everything about a file that is settled from its head: where the table is, and what to take from each row. */
final class Layout {

    final Sample sample;
    final Header header;
    final Convention convention;
    final char decimalMark;
    final DateNumbers dateNumbers;
    final @Nullable TickerColumn ticker;
    final List<Panel> panels;

    Layout(Text text, Reading reading) throws IOException {
        sample = Sampler.sample(text, reading);
        header = new Header(sample, reading);
        convention = Convention.of(sample);
        TimeColumns times = new TimeColumns(sample, header, reading);
        dateNumbers = times.dateNumbers();
        TickerColumn found = TickerColumn.find(text, sample, header, times, reading);
        List<Heading> numeric = numericColumns(times, found);
        decimalMark = DecimalMark.settle(text, sample.separator, sample.firstLine(), numeric, reading);
        List<Source> sources = new ValueColumns(numeric, Proxy.named(header, reading), sample, header, times, reading)
                .choose(new Numbers(decimalMark, reading.options), found != null && found.certain());
        if (found != null && found.certain() && sources.size() > 1) {
            throw new UsageException("column " + Reading.quote(found.heading().label())
                    + " names each row's series, but the values could be in any of "
                    + Reading.list(sources.stream()
                            .map(source -> source.value().label())
                            .toList()) + "; give --column, or --ticker-column none");
        }
        ticker = sources.size() > 1 ? null : found;
        Map<Integer, Panel> byTime = new LinkedHashMap<>();
        for (Source source : sources) {
            int[] time = sources.size() > 1 && reading.given(ReadOption.DATE_COLUMN) == null
                    ? times.of(source.value().column())
                    : times.main();
            Panel panel = byTime.get(time.length == 0 ? -1 : time[0]);
            if (panel == null) {
                panel = new Panel(time);
                byTime.put(time.length == 0 ? -1 : time[0], panel);
            }
            panel.add(source, Proxy.column(source, sources, header, reading));
        }
        panels = List.copyOf(byTime.values());
        panels.forEach(Panel::close);
    }

    private List<Heading> numericColumns(TimeColumns times, @Nullable TickerColumn found) {
        List<Heading> numeric = new ArrayList<>();
        for (Heading heading : header.headings()) {
            int column = heading.column();
            Content type = sample.type(column);
            boolean identifier =
                    found != null && (found.heading().column() == column || heading.field() == Field.IDENTIFIER);
            // A price column that is mostly text is still the price column: reading it will name the cell at fault.
            boolean holdsNumbers = type == Content.NUMBER
                    || (type == Content.MISSING && !heading.text().isEmpty() && heading.field() != Field.DATE)
                    || (type == Content.MISSING && !header.isPresent() && column > 0)
                    || (type == Content.TEXT && (heading.field().isPrice() || hasNumber(column)));
            if (holdsNumbers && !identifier && !times.uses(column)) {
                if (header.isPresent() && heading.text().isEmpty() && column >= header.width()) {
                    throw tooWide(
                            sample.data().stream()
                                    .filter(row -> !row.cell(column).isEmpty())
                                    .findFirst()
                                    .orElse(sample.data().get(0))
                                    .line,
                            column);
                }
                numeric.add(heading);
            }
        }
        return numeric;
    }

    private boolean hasNumber(int column) {
        for (Row row : sample.data()) {
            if (row.type(column) == Content.NUMBER && !Numbers.isWhole(row.cell(column))) {
                return true;
            }
        }
        return false;
    }

    static UsageException tooWide(long line, int column) {
        return new UsageException("line " + line + ": there is a value in column " + (column + 1)
                + ", past the end of the header; a number or a name with the separator in it must be in quotes");
    }

    boolean isDated() {
        return panels.get(0).time.length > 0;
    }
}
