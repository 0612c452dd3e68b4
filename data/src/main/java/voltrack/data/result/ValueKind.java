package voltrack.data.result;

import java.util.Locale;

/** What a file's values are. */
public enum ValueKind {
    PRICE,
    LOG_RETURN,
    SIMPLE_RETURN,
    /** A yield, a spread or an amount of money, which is modelled by its changes in its own unit. */
    CHANGE;

    /** The name used in tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
