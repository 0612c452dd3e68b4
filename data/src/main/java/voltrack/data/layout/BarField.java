package voltrack.data.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number that a file may give beside a series' value. */
public enum BarField {
    OPEN(Field.OPEN),
    HIGH(Field.HIGH),
    LOW(Field.LOW),
    /** The close of the same bar, which unlike the value is never adjusted. */
    CLOSE(Field.CLOSE, Field.LAST, Field.PRICE, Field.ADJUSTED_CLOSE),
    VOLUME(Field.VOLUME),
    PREVIOUS_CLOSE(Field.PREVIOUS_CLOSE),
    /** A return or a change, in a unit that has to be learned. */
    OWN_MOVE(Field.SIMPLE_RETURN, Field.LOG_RETURN, Field.RETURN, Field.RELATIVE_CHANGE, Field.NET_CHANGE),
    SPLIT_FACTOR(Field.SPLIT),
    /** The column that {@code --proxy} names. */
    PROXY;

    public static final int COUNT = values().length;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Field> fields;

    BarField(Field... fields) {
        this.fields = List.of(fields);
    }

    /** The best of a series' columns for this figure, if it has one. */
    @Nullable
    Heading in(SeriesColumns source) {
        for (Field field : fields) {
            for (Heading heading : source.siblings()) {
                if (heading.field() == field
                        && heading.instrument().equals(source.value().instrument())) {
                    return heading;
                }
            }
        }
        return null;
    }

    /** Whether it tells of a corporate action, and so has nothing to add to a price that is adjusted already. */
    boolean isForRawPrices() {
        return this == PREVIOUS_CLOSE || this == OWN_MOVE || this == SPLIT_FACTOR;
    }
}
