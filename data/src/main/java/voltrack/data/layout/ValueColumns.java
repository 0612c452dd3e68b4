package voltrack.data.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Sample.Content;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.Convention;

/** Chooses the columns that hold series: one of an instrument's fields, one for each instrument, or all of a panel. */
final class ValueColumns {
    private final Sample sample;
    private final Header header;
    private final TimeColumns times;
    private final Reading reading;
    private final boolean isCrsp;
    private List<Heading> columns;

    /** The proxies whose headers are known, and so still show that the columns are of one instrument. */
    private final int measures;

    /** From among {@code columns}, which are those that may hold numbers, less any that is a proxy. */
    ValueColumns(
            List<Heading> columns,
            List<Heading> proxies,
            Sample sample,
            Header header,
            TimeColumns times,
            Reading reading) {
        this.times = times;
        this.columns =
                columns.stream().filter(heading -> !proxies.contains(heading)).toList();
        measures = (int)
                proxies.stream().filter(heading -> heading.field().isMeasure()).count();
        this.sample = sample;
        isCrsp = sample.convention() == Convention.CRSP;
        this.header = header;
        this.reading = reading;
    }

    /** @param isLong whether each row is known to be of one instrument */
    List<SeriesColumns> choose(Numbers numbers, boolean isLong, ExtraColumns extras) {
        Set<Integer> candidates = new HashSet<>();
        for (Heading heading : columns) {
            candidates.add(heading.column());
        }
        String given = reading.given(ReadSetting.COLUMN);
        List<SeriesColumns> sources =
                given == null ? infer(numbers, isLong) : given.equals("all") ? all() : given(given);
        if (sources.isEmpty()) {
            throw new UsageException("no column holds prices or returns"
                    + (columns.isEmpty() ? "" : "; choose from " + labels(columns) + " with --column"));
        }
        // An extra column is no series, unless it is asked for as one or there is no other.
        boolean named = reading.given(ReadSetting.SERIES) != null;
        List<SeriesColumns> others = sources.stream()
                .filter(source -> !extras.has(source.value().column())
                        || (named
                                && reading.options.keeps(
                                        source.name(), source.value().label())))
                .toList();
        sources = others.isEmpty() ? sources : others;
        Set<Integer> read = new HashSet<>();
        Set<String> names = new HashSet<>();
        Set<String> labels = new HashSet<>();
        for (SeriesColumns source : sources) {
            read.add(source.value().column());
            labels.add(source.value().label());
            if (!names.add(source.name())) {
                throw new UsageException("two columns are called " + Reading.quote(source.name())
                        + "; rename one, or choose one by number with --column");
            }
        }

        Set<String> unread = new LinkedHashSet<>();
        for (Heading heading : header.headings()) {
            boolean skipped = candidates.contains(heading.column()) || sample.type(heading.column()) == Content.TEXT;
            if (skipped
                    && !read.contains(heading.column())
                    && !extras.has(heading.column())
                    && heading.field() != Field.TICKER) {
                unread.add(heading.label());
            }
        }
        Heading first = sources.get(0).value();
        String reason = labels.size() > 1
                ? "each of " + sources.size() + " columns is a series"
                : first.field().isValue()
                        ? "the best of adjusted close, close, last, price and return"
                        : "the one column of values";
        reading.decide(
                ReadSetting.COLUMN,
                labels.size() > 1 ? "all" : first.label(),
                reason + (unread.isEmpty() ? "" : "; not read: " + Reading.list(List.copyOf(unread))));
        return sources;
    }

    private List<SeriesColumns> all() {
        return columns.stream()
                .map(heading -> new SeriesColumns(heading.label(), heading, List.of()))
                .toList();
    }

    private List<SeriesColumns> given(String name) {
        List<SeriesColumns> sources = new ArrayList<>();
        Map<String, List<Heading>> groups = byInstrument();
        Field field = Field.named(name);
        List<Heading> chosen = new ArrayList<>();
        for (Heading heading : columns) {
            // "Open" also chooses AAPL.Open and MSFT.Open.
            if (field.isMeasure()
                    && heading.field() == field
                    && !heading.instrument().isEmpty()
                    && NameKey.of(heading.text()).contains(NameKey.of(name))) {
                chosen.add(heading);
            }
        }
        if (chosen.isEmpty() || columns.stream().anyMatch(heading -> heading.isNamed(name))) {
            chosen = header.find(ReadSetting.COLUMN, name);
        }
        for (Heading heading : chosen) {
            boolean generic = heading.text().isEmpty() || heading.field().isMeasure();
            String series =
                    !heading.instrument().isEmpty() ? heading.instrument() : generic ? reading.label : heading.text();
            sources.add(new SeriesColumns(series, heading, groups.getOrDefault(heading.instrument(), columns)));
        }
        return sources;
    }

    private List<SeriesColumns> infer(Numbers numbers, boolean isLong) {
        Map<String, List<Heading>> groups = byInstrument();
        List<Heading> plain = groups.getOrDefault("", List.of());
        boolean ungrouped = plain.size() > 2 && groups.size() - 1 == columns.size() - plain.size();
        if (best(columns) == null || (best(plain) == null && ungrouped)) {
            columns = BarShape.label(columns, sample, numbers, times.direction());
            groups = byInstrument();
            plain = groups.getOrDefault("", List.of());
        }
        if (isOneInstrument(plain, numbers) || (isLong && best(plain) != null)) {
            Heading value = best(plain);
            if (value == null) {
                throw new UsageException("the columns look like bars, but none is known as a close; choose from "
                        + labels(columns) + " with --column");
            }
            // A lone column of returns keeps its header, unless other files may have the same one.
            boolean keepsHeader = columns.size() == 1
                    && !value.field().isPrice()
                    && !reading.oneOfMany
                    && value.field().isReturn();
            return List.of(new SeriesColumns(keepsHeader ? value.text() : reading.label, value, columns));
        }
        List<SeriesColumns> sources = new ArrayList<>();
        for (Heading heading : columns) {
            List<Heading> group = groups.getOrDefault(heading.instrument(), List.of());
            Heading value = heading.instrument().isEmpty() ? null : best(group);
            boolean fromOtherRow = !heading.text().contains(heading.instrument());
            if (value != null && (group.size() > 1 || fromOtherRow)) {
                if (value.equals(heading)) {
                    boolean unit = groups.size() == 1 && Numbers.isCurrency(heading.instrument());
                    sources.add(new SeriesColumns(unit ? reading.label : heading.instrument(), heading, group));
                }
            } else if (isSeries(heading, group)) {
                boolean unnamed = heading.text().isEmpty() && columns.size() == 1;
                sources.add(new SeriesColumns(unnamed ? reading.label : heading.label(), heading, List.of()));
            }
        }
        return sources.isEmpty() ? changesAlone() : sources;
    }

    /** With no price beside them, relative changes are the returns. */
    private List<SeriesColumns> changesAlone() {
        return columns.stream()
                .filter(Heading::saysSimple)
                .map(heading -> new SeriesColumns(
                        heading.instrument().isEmpty() ? reading.label : heading.instrument(), heading, List.of()))
                .toList();
    }

    /** Whether every other column is a level, as an index of volatility or a rate is, and not another return. */
    private boolean areLevelsBeside(Heading value, Numbers numbers) {
        for (Heading heading : columns) {
            double[] values = sample.cells(heading.column()).stream()
                    .mapToDouble(numbers::parse)
                    .filter(Double::isFinite)
                    .toArray();
            double steps = IntStream.range(1, values.length)
                    .mapToDouble(i -> Math.abs(values[i] - values[i - 1]))
                    .sum();
            if (!heading.equals(value)
                    && !heading.field().isAside()
                    && !(steps < 0.5 * Arrays.stream(values).map(Math::abs).sum())) {
                return false;
            }
        }
        return true;
    }

    /** Whether the columns are one instrument's fields, rather than a panel with tickers such as LOW and NAV. */
    private boolean isOneInstrument(List<Heading> plain, Numbers numbers) {
        Set<Field> fields = EnumSet.noneOf(Field.class);
        for (Heading heading : plain) {
            fields.add(heading.field());
        }
        int known = 0;
        int tickers = 0;
        for (Heading heading : columns) {
            known += heading.field().isMeasure()
                            && (heading.instrument().isEmpty() || !isSeries(heading, List.of(heading)))
                    ? 1
                    : 0;
            tickers += heading.isLikeTicker() ? 1 : 0;
        }
        Heading value = best(plain);
        boolean range = fields.contains(Field.HIGH) && fields.contains(Field.LOW);
        if (range && (value != null || 3 * known >= columns.size())) {
            return true;
        }
        if (value == null) {
            return false;
        }
        boolean couldBeTicker =
                value.isLikeTicker() && value.text().length() < Heading.LONGEST_TICKER && 2 * tickers > columns.size();
        if (known == columns.size() || couldBeTicker) {
            return known == columns.size();
        }
        return value.field().compareTo(Field.LAST) <= 0
                || (known + measures > 1 && 2 * (known + measures) >= columns.size() + measures)
                || (value.field().isReturn() && areLevelsBeside(value, numbers))
                || areAttributesOf(value);
    }

    /** In a panel every column is a series, but for those that are plainly a volume, a change or the like. */
    private boolean isSeries(Heading heading, List<Heading> group) {
        Field field = heading.field();
        if (field == Field.SPREAD) {
            return true;
        }
        if (field.isAside() || field == Field.REALIZED) {
            // "Low Vol" and "Dividend Aristocrats" are indices; SPY_Volume is not.
            boolean phrase = !heading.instrument().isEmpty()
                    && heading.text().contains(" ")
                    && !NameKey.of(heading.text()).contains("volume")
                    && !NameKey.of(heading.text()).contains("change")
                    && field != Field.REALIZED;
            return phrase
                    || (heading.isLikeTicker()
                            && heading.text().length() < Heading.LONGEST_TICKER
                            && columns.size() > 2);
        }
        return !field.isRange() || heading.instrument().isEmpty() || group.size() == 1;
    }

    /** Whether the columns beside one of values never change, as a unit, a multiplier or an unused attribute does not. */
    private boolean areAttributesOf(Heading value) {
        boolean described = sample.first(Content.TEXT) >= 0;
        for (Heading heading : columns) {
            // With no text beside it, an empty column is more likely a series that starts late.
            boolean attribute = (described || sample.type(heading.column()) == Content.NUMBER)
                    && new HashSet<>(sample.cells(heading.column())).size() == 1;
            if (!attribute && !heading.equals(value)) {
                return false;
            }
        }
        return sample.data().size() >= Sample.ENOUGH_VALUES;
    }

    private Map<String, List<Heading>> byInstrument() {
        Map<String, List<Heading>> groups = new LinkedHashMap<>();
        for (Heading heading : columns) {
            groups.computeIfAbsent(heading.instrument(), key -> new ArrayList<>())
                    .add(heading);
        }
        return groups;
    }

    /** The best of an instrument's fields: of the kind asked for, not empty, and then first in {@link Field}. */
    private @Nullable Heading best(List<Heading> fields) {
        Heading best = null;
        for (Heading heading : fields) {
            if (heading.field().isValue() && (best == null || isBetter(heading, best))) {
                best = heading;
            }
        }
        for (Heading heading : fields) {
            if (best != null
                    && heading.column() != best.column()
                    && heading.field() == best.field()
                    && heading.text().equals(best.text())
                    && heading.instrument().equals(best.instrument())) {
                throw new UsageException("columns " + (best.column() + 1) + " and " + (heading.column() + 1)
                        + " are both called " + Reading.quote(best.text()) + "; choose one by number with --column");
            }
        }
        return best;
    }

    private boolean isBetter(Heading one, Heading other) {
        return cost(one) == cost(other) ? one.field().compareTo(other.field()) < 0 : cost(one) < cost(other);
    }

    private int cost(Heading heading) {
        String input = reading.options.choice(ReadSetting.INPUT, "");
        // CRSP's returns allow for splits and dividends, and its prices do not.
        boolean otherKind = input == null
                ? isCrsp && !heading.field().isReturn() && heading.field() != Field.ADJUSTED_CLOSE
                : input.endsWith("returns") != heading.field().isReturn();
        return (otherKind ? 2 : 0) + (sample.type(heading.column()) == Content.MISSING ? 1 : 0);
    }

    private static String labels(List<Heading> headings) {
        return Reading.list(headings.stream().map(Heading::label).toList());
    }
}
