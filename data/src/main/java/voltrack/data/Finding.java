package voltrack.data;

import java.io.Serializable;
import java.util.Locale;

/**
 * Something in the data that may distort results.
 *
 * @param kind what sort of thing
 * @param time when it happened or began, in ISO 8601; a row number for undated data; empty if it has no time
 * @param message what was seen and what was done about it
 */
public record Finding(Kind kind, String time, String message) implements Serializable {
    /** The sorts of finding. */
    public enum Kind {
        /** A price at or below zero, or a loss of 100% or more, which has no log return. */
        NON_POSITIVE,
        /** A jump by a usual split ratio that did not revert. */
        LIKELY_SPLIT,
        /** A huge move that the next one undid: probably a wrong value. */
        SPIKE,
        /** A run of unchanged values. */
        STALE,
        /** An unusually long time between observations. */
        GAP,
        /** A period with no usable proxy. */
        NO_PROXY,
        /** Rows or cells that were left out. */
        DROPPED;

        /** The name used in tables. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Whether results may be wrong, so that every command should say so and not only the report. */
        public boolean isSerious() {
            return this == NON_POSITIVE || this == LIKELY_SPLIT || this == SPIKE;
        }
    }

    /** The time and the message in one line. */
    public String text() {
        return time.isEmpty() ? message : time + ": " + message;
    }
}
