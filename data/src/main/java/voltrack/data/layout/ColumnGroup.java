package voltrack.data.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The series that share a column of times, and the columns that are read for them. */
public final class ColumnGroup {
    /**
     * Where a series' numbers lie among those that are read from a row.
     *
     * @param column the file's column of its values
     * @param value the place of its value
     * @param figures by {@link BarField}, the place of each or -1; empty if it has none at all
     * @param bar the places of its open, high, low, close and volume, or -1; empty if it has no more than a close
     * @param extras the place of each of its extra columns, by the name that was asked for
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every row.
    public record Places(int column, int value, int[] figures, int[] bar, Map<String, Integer> extras) {}

    /** The columns that give the time; none if the file is undated. */
    public final int[] time;

    public final List<SeriesColumns> sources = new ArrayList<>();

    /** For each source, where its numbers are among a row's: those of {@link #columns}, and then of {@link #asides}. */
    public final List<Places> places = new ArrayList<>();

    private final List<@Nullable Heading> proxies = new ArrayList<>();
    private final List<Map<String, Heading>> extras = new ArrayList<>();
    private int[] columns = {};
    private int[] asides = {};

    ColumnGroup(int[] time) {
        this.time = time;
    }

    void add(SeriesColumns source, @Nullable Heading proxy, Map<String, Heading> extra) {
        extras.add(extra);
        sources.add(source);
        proxies.add(proxy);
    }

    /** Lays the columns out, once every source has been added. */
    @SuppressWarnings("EnumOrdinal")
    void close() {
        Map<Integer, Integer> slots = new LinkedHashMap<>();
        Stream.concat(
                        sources.stream().map(SeriesColumns::value),
                        proxies.stream().filter(Objects::nonNull))
                .forEach(heading -> slots.putIfAbsent(heading.column(), slots.size()));
        int strict = slots.size();
        for (int i = 0; i < sources.size(); i++) {
            Heading value = sources.get(i).value();
            int[] figures = new int[BarField.COUNT];
            boolean any = false;
            for (BarField figure : BarField.values()) {
                Heading heading = figure == BarField.PROXY ? proxies.get(i) : figure.in(sources.get(i));
                boolean idle = heading == null
                        || (heading.column() == value.column() && (figure != BarField.CLOSE || !any))
                        || (figure.isForRawPrices() && value.field() == Field.ADJUSTED_CLOSE);
                figures[figure.ordinal()] =
                        heading == null || idle ? -1 : slots.computeIfAbsent(heading.column(), column -> slots.size());
                any |= !idle;
            }
            Map<String, Integer> extra = new LinkedHashMap<>();
            extras.get(i)
                    .forEach((name, heading) ->
                            extra.put(name, slots.computeIfAbsent(heading.column(), column -> slots.size())));
            places.add(new Places(
                    value.column(),
                    Objects.requireNonNull(slots.get(value.column())),
                    any ? figures : new int[0],
                    any ? barOf(sources.get(i), slots) : new int[0],
                    extra));
        }
        int[] all = slots.keySet().stream().mapToInt(Integer::intValue).toArray();
        columns = Arrays.copyOf(all, strict);
        asides = Arrays.copyOfRange(all, strict, all.length);
    }

    private static int[] barOf(SeriesColumns series, Map<Integer, Integer> slots) {
        int[] bar = Stream.of(BarField.OPEN, BarField.HIGH, BarField.LOW, BarField.CLOSE, BarField.VOLUME)
                .map(field -> field.in(series))
                .mapToInt(heading -> heading == null ? -1 : slots.getOrDefault(heading.column(), -1))
                .toArray();
        boolean hasRange = bar[0] >= 0 || bar[1] >= 0 || bar[2] >= 0;
        Heading close = BarField.CLOSE.in(series);
        // An adjusted close is on another footing than the open, high and low beside it.
        bar[3] = hasRange && close != null && close.field() == Field.ADJUSTED_CLOSE ? -1 : bar[3];
        return hasRange || bar[4] >= 0 ? bar : new int[0];
    }

    /** The columns that must hold numbers. */
    public int[] columns() {
        return columns;
    }

    /** The columns that are read beside those, and have no say in which rows are data or what the values mean. */
    public int[] asides() {
        return asides;
    }

    /** The numbers that are read from a row. */
    public int width() {
        return columns.length + asides.length;
    }
}
