package voltrack.data;

import java.util.Locale;

/** What a file's values are. */
public enum ValueKind {
    PRICE,
    LOG_RETURN,
    SIMPLE_RETURN;

    /** The name used in tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
