package voltrack.data.layout;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import voltrack.data.reading.NameKey;

/** What a column holds, by its header. The names are in {@code columns.txt}. Values come first, the best first. */
public enum Field {
    ADJUSTED_CLOSE,
    CLOSE,
    LAST,
    PRICE,
    LOG_RETURN,
    SIMPLE_RETURN,
    RETURN,
    VALUE,
    QUOTE,
    OPEN,
    HIGH,
    LOW,
    REALIZED,
    VOLUME,
    PREVIOUS_CLOSE,
    RELATIVE_CHANGE,
    NET_CHANGE,
    SPLIT,
    SPREAD,
    /** Turnover, dividends and the like. */
    OTHER,
    DATE,
    TIME,
    YEAR,
    MONTH,
    DAY,
    ROW,
    TICKER,
    IDENTIFIER,
    UNKNOWN;

    private static final Map<String, Field> BY_NAME = load();

    static Field named(String header) {
        return BY_NAME.getOrDefault(NameKey.of(header), UNKNOWN);
    }

    /** Whether a series can be read from such a column. */
    boolean isValue() {
        return compareTo(QUOTE) <= 0;
    }

    public boolean isPrice() {
        return compareTo(PRICE) <= 0;
    }

    public boolean isReturn() {
        return this == LOG_RETURN || this == SIMPLE_RETURN || this == RETURN;
    }

    /** Whether it is given beside a price, and is not a series where there is one. */
    boolean isAside() {
        return compareTo(VOLUME) >= 0 && compareTo(OTHER) <= 0;
    }

    boolean isRange() {
        return this == OPEN || this == HIGH || this == LOW;
    }

    /** Whether it is one of the things that a vendor reports about an instrument. */
    boolean isMeasure() {
        return compareTo(OTHER) <= 0;
    }

    private static Map<String, Field> load() {
        Map<String, Field> fields = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(Field.class.getResourceAsStream("columns.txt"))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                int space = line.indexOf(' ');
                if (space > 0 && !line.startsWith("#")) {
                    Field field = valueOf(line.substring(0, space));
                    for (String name : line.substring(space).split(",", -1)) {
                        fields.put(NameKey.of(name), field);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return fields;
    }
}
