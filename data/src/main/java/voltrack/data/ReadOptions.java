package voltrack.data;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        values.forEach(ReadOptions::check);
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

    private static void check(ReadOption option, String value) {
        if (!option.choices().isEmpty()
                && !List.of(option.choices().split("\\|")).contains(value)) {
            throw new UsageException(option.flag() + " must be " + option.choices() + ", got '" + value + "'");
        }
    }
}
