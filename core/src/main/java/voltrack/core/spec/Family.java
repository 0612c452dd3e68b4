package voltrack.core.spec;

import java.util.List;
import java.util.function.Function;

/**
 * The registration of a model or an estimator.
 *
 * @param name the text before the first colon
 * @param description one line on what it is
 * @param options what may follow the name
 * @param factory builds it, and throws {@link IllegalArgumentException} for a value that is out of range
 */
public record Family<T>(String name, String description, List<Option> options, Function<Arguments, T> factory) {
    public Family {
        options = List.copyOf(options);
    }
}
