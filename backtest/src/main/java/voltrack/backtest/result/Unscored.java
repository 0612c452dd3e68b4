package voltrack.backtest.result;

import java.io.Serializable;

/**
 * A series with no results.
 *
 * @param name the series' name
 * @param reason why
 * @param failed false if it was skipped for being too short, empty or constant
 */
public record Unscored(String name, String reason, boolean failed) implements SeriesOutcome, Serializable {
    /** The word used in tables. */
    public String status() {
        return failed ? "failed" : "skipped";
    }
}
