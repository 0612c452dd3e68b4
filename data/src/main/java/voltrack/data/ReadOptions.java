package voltrack.data;

import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/** The overrides for reading files, as text. Whatever is absent is inferred. Immutable. */
public final class ReadOptions implements Serializable {
    /** Infers everything. */
    public static final ReadOptions DEFAULTS = new ReadOptions(Map.of());

    private static final long serialVersionUID = 1;

    @SuppressWarnings("serial")
    private final Map<ReadOption, String> values;

    /** For the options that take them, each series' choice by {@link Field#key} of its name, and the others' by "". */
    @SuppressWarnings("serial")
    private final Map<ReadOption, Map<String, String>> choices = new EnumMap<>(ReadOption.class);

    final Corrections corrections;

    /**
     * With each option's value as it would be typed. Any corrections are read now.
     *
     * @throws UsageException if a value is not one that its option takes
     */
    public ReadOptions(Map<ReadOption, String> values) {
        this(values, null);
    }

    private ReadOptions(Map<ReadOption, String> values, @Nullable Corrections known) {
        this.values = Map.copyOf(values);
        this.values.forEach((option, value) -> {
            if (option.isPerSeries()) {
                choices.put(option, bySeries(option, value));
            } else {
                check(option, value);
            }
        });
        String from = values.get(ReadOption.FROM);
        String to = values.get(ReadOption.TO);
        if (from != null && to != null && stamp(from, false) > stamp(to, true)) {
            throw new UsageException("--from " + from + " is after --to " + to);
        }
        String file = values.get(ReadOption.CORRECTIONS);
        corrections = file == null ? Corrections.NONE : known != null ? known : Corrections.read(Path.of(file));
    }

    private static Map<String, String> bySeries(ReadOption option, String value) {
        Map<String, String> bySeries = new LinkedHashMap<>();
        for (String item : value.split(",", -1)) {
            int equals = item.lastIndexOf('=');
            String choice = item.substring(equals + 1).strip();
            check(option, choice);
            if (bySeries.put(Field.key(item.substring(0, Math.max(0, equals))), choice) != null) {
                throw new UsageException(
                        option.flag() + " has two choices for the same series in " + Reading.quote(value));
            }
        }
        return bySeries;
    }

    /** Each option's value as it would be typed. */
    public Map<ReadOption, String> values() {
        return values;
    }

    /** The files that the options name. */
    public List<Path> files() {
        return get(ReadOption.CORRECTIONS).map(Path::of).stream().toList();
    }

    /** One series' choice of an option that can set series apart; with no name, that of the others. */
    @Nullable
    String choice(ReadOption option, String series) {
        Map<String, String> given = choices.getOrDefault(option, Map.of());
        return given.isEmpty() ? null : given.getOrDefault(Field.key(series), given.get(""));
    }

    /** The keys of the series that such an option sets apart. */
    List<String> named(ReadOption option) {
        return choices.getOrDefault(option, Map.of()).keySet().stream()
                .filter(key -> !key.isEmpty())
                .toList();
    }

    /** These options with one set to {@code value}. */
    public ReadOptions with(ReadOption option, String value) {
        Map<ReadOption, String> more = new EnumMap<>(ReadOption.class);
        more.putAll(values);
        more.put(option, value);
        return new ReadOptions(more, option == ReadOption.CORRECTIONS ? null : corrections);
    }

    /** The value of an option, if it is set. */
    public Optional<String> get(ReadOption option) {
        return Optional.ofNullable(values.get(option));
    }

    /** The items of an option that is a list. */
    List<String> list(ReadOption option) {
        List<String> items = new ArrayList<>();
        for (String item : values.getOrDefault(option, "").split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }

    /** Whether a series is wanted, by its name or by its column's header. */
    boolean keeps(String name, String column) {
        List<String> wanted = list(ReadOption.SERIES);
        for (String one : wanted) {
            if (one.equalsIgnoreCase(name) || one.equalsIgnoreCase(column)) {
                return true;
            }
        }
        return wanted.isEmpty();
    }

    /** The first stamp to keep. */
    long from(Resolution resolution) {
        return bound(ReadOption.FROM, resolution, Long.MIN_VALUE);
    }

    /** The last stamp to keep. */
    long to(Resolution resolution) {
        return bound(ReadOption.TO, resolution, Long.MAX_VALUE);
    }

    private long bound(ReadOption option, Resolution resolution, long otherwise) {
        String given = values.get(option);
        if (given != null && resolution == Resolution.ROW) {
            throw new UsageException(option.flag() + " needs dates, and the file has none");
        }
        return given == null ? otherwise : stamp(given, option == ReadOption.TO);
    }

    /** The first or last moment of a year, a month or a date; or a given time. */
    private static long stamp(String text, boolean last) {
        if (text.length() > 10) {
            return LocalDateTime.parse(text.replace(' ', 'T'))
                    .toInstant(ZoneOffset.UTC)
                    .toEpochMilli();
        }
        LocalDate start = LocalDate.parse(text + (text.length() == 4 ? "-01-01" : text.length() == 7 ? "-01" : ""));
        LocalDate next =
                text.length() == 4 ? start.plusYears(1) : text.length() == 7 ? start.plusMonths(1) : start.plusDays(1);
        return last ? next.toEpochDay() * Timeline.MILLIS_PER_DAY - 1 : start.toEpochDay() * Timeline.MILLIS_PER_DAY;
    }

    private static void check(ReadOption option, String value) {
        String expected =
                switch (option) {
                    case FROM, TO ->
                        parses(() -> stamp(value, false)) ? "" : "a date such as 2024, 2024-03 or 2024-03-28";
                    case TIME_ZONE -> parses(() -> ZoneId.of(value)) ? "" : "a zone such as UTC or America/New_York";
                    case ENCODING ->
                        parses(() -> Charset.forName(value)) ? "" : "a character set such as UTF-8 or windows-1252";
                    case SKIP_LINES, HEADER_ROWS ->
                        Numbers.isWhole(value) && value.length() < 10 ? "" : "a whole number";
                    case PERIODS_PER_YEAR, PROXY_SCALE -> isPositive(value) ? "" : "a positive number";
                    default ->
                        option.choices().isEmpty()
                                        || List.of(option.choices().split("\\|", -1))
                                                .contains(value)
                                ? ""
                                : option.choices().replace("|", " or ");
                };
        if (!expected.isEmpty()) {
            throw new UsageException(option.flag() + " must be " + expected + ", got " + Reading.quote(value));
        }
    }

    private static boolean isPositive(String value) {
        return parses(() -> Double.valueOf(value))
                && Double.parseDouble(value) > 0
                && Double.isFinite(Double.parseDouble(value));
    }

    private static boolean parses(Supplier<Object> parser) {
        try {
            return parser.get() != null;
        } catch (DateTimeException | IllegalArgumentException e) {
            return false;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReadOptions that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return new TreeMap<>(values).toString();
    }
}
