package voltrack.data;

import java.io.Serializable;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/**
 * The overrides for reading files, as text. Whatever is absent is inferred.
 *
 * @param values each option's value as it would be typed
 */
public record ReadOptions(Map<ReadOption, String> values) implements Serializable {
    /** Infers everything. */
    public static final ReadOptions DEFAULTS = new ReadOptions(Map.of());

    /** @throws UsageException if a value is not one that its option takes */
    public ReadOptions {
        values = Map.copyOf(values);
        for (Map.Entry<ReadOption, String> entry : values.entrySet()) {
            check(entry.getKey(), entry.getValue());
        }
        String from = values.get(ReadOption.FROM);
        String to = values.get(ReadOption.TO);
        if (from != null && to != null && stamp(from, false) > stamp(to, true)) {
            throw new UsageException("--from " + from + " is after --to " + to);
        }
    }

    /** These options with one set to {@code value}. */
    public ReadOptions with(ReadOption option, String value) {
        Map<ReadOption, String> more = new EnumMap<>(ReadOption.class);
        more.putAll(values);
        more.put(option, value);
        return new ReadOptions(more);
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
                        List.of(option.choices().split("\\|", -1)).contains(value)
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
}
