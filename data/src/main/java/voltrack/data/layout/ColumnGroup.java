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
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every row.
    public record Places(int column, int value, int[] figures) {}

    /** The columns that give the time; none if the file is undated. */
    public final int[] time;

    public final List<SeriesColumns> sources = new ArrayList<>();

    /** For each source, where its numbers are among a row's: those of {@link #columns}, and then of {@link #asides}. */
    public final List<Places> places = new ArrayList<>();

    private final List<@Nullable Heading> proxies = new ArrayList<>();
    private int[] columns = {};
    private int[] asides = {};

    ColumnGroup(int[] time) {
        this.time = time;
    }

    void add(SeriesColumns source, @Nullable Heading proxy) {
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
            places.add(new Places(
                    value.column(), Objects.requireNonNull(slots.get(value.column())), any ? figures : new int[0]));
        }
        int[] all = slots.keySet().stream().mapToInt(Integer::intValue).toArray();
        columns = Arrays.copyOf(all, strict);
        asides = Arrays.copyOfRange(all, strict, all.length);
    }

    /** The columns that must hold numbers. */
    public int[] columns() {
        return columns;
    }

    /** The columns that only bear the others out, so that a cell which is no number is just missing. */
    public int[] asides() {
        return asides;
    }

    /** The numbers that are read from a row. */
    public int width() {
        return columns.length + asides.length;
    }
}
