package voltrack.backtest.size;

import java.util.Locale;

/** A way to choose the tracker's alpha from the past alone. */
public enum Rule {
    /** From the series' own drift. */
    SIZED,
    /** From the drift of all the series together. */
    POOLED,
    /** The fixed alpha in use. */
    CURRENT,
    /** By the series' own likelihood. */
    LIKELIHOOD;

    /** The name used in tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
