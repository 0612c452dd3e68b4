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

    /** The cause of a failure that should not have happened, with enough to report it. */
    public static String bug(RuntimeException e) {
        StackTraceElement[] trace = e.getStackTrace();
        return "a bug in voltrack or in a class that was added to it; please report it: " + e
                + (trace.length == 0 ? "" : " at " + trace[0]);
    }
}
