package voltrack.data.result;

import java.io.Serializable;
import java.util.Locale;

/**
 * Something in the data that changed a number, or may have made one wrong.
 *
 * @param kind what sort of thing
 * @param weight how far it is passed on
 * @param time when it happened or began, in ISO 8601; a row number for undated data; empty if it has no time
 * @param message what was seen and what was done about it
 */
public record Finding(Kind kind, Weight weight, String time, String message) implements Serializable {
    /** The sorts of finding. */
    public enum Kind {
        /** A price at or below zero, or a loss of 100% or more, which has no log return. */
        NON_POSITIVE,
        /** A jump by a usual split ratio, which the file does not settle. It is kept. */
        LIKELY_SPLIT,
        /** A huge move that the next one undid: probably a wrong value. It is kept. */
        SPIKE,
        /** Any other move that is far beyond the series' own. It is kept. */
        OUTLIER,
        /** A split, for which the return was adjusted. */
        SPLIT,
        /** A return taken from the file's own column, where the ratio of its prices differs. */
        ADJUSTED,
        /** A run of unchanged values. */
        STALE,
        /** A return that is not one period's. */
        GAP,
        /** Rows for a time when the market was shut. */
        CLOSED,
        /** A period with no usable proxy. */
        NO_PROXY,
        /** The level of a proxy against that of the squared returns. */
        PROXY_LEVEL,
        /** Rows or cells that were left out. */
        DROPPED,
        /** A row of the corrections that changed nothing. */
        UNUSED_CORRECTION,
        /** A reading of the file that could have gone another way. */
        GUESS;

        /** The name used in tables. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** How far a finding is passed on. */
    public enum Weight {
        /** It changes no result, and is shown only by {@code inspect} and the report. */
        MINOR,
        /** Every command says so, but forecasts hardly depend on it. */
        TOLD,
        /** Every command says so, and the series' forecasts are flagged. */
        FLAGGED
    }

    /** Whether every command says so. */
    public boolean isSerious() {
        return weight != Weight.MINOR;
    }

    /** The time and the message in one line. */
    public String text() {
        return time.isEmpty() ? message : time + ": " + message;
    }
}
