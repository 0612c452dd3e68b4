package voltrack.reports.page;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Whether something is good news. A symbol goes with each colour. */
public enum Tone {
    NEUTRAL,
    GOOD,
    WARNING,
    BAD;

    record Marked(@Nullable Object value, Tone tone) {}

    /** A {@link Grid} cell that shows {@code value} in this tone. */
    public Object mark(@Nullable Object value) {
        return new Marked(value, this);
    }

    String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}
