package voltrack.reports.backtest.page;

/**
 * How many points the lines of one series may have, so that the file stays small however many series there are.
 *
 * @param series the number of series in the run
 */
record Budget(int series) {
    /** Above this, a series is charted for two models only, and without parameters. */
    static final int MOST_IN_FULL = 200;

    /** A point takes about a byte and a half, or twice that in a thinned line, which carries its own times. */
    private static final int MAIN_POINTS = 1_800_000;

    private static final int MINOR_POINTS = 300_000;
    private static final int MOST_MAIN = 20_000;
    private static final int MOST_MINOR = 6_000;
    private static final int LEAST = 60;

    boolean isBrief() {
        return series > MOST_IN_FULL;
    }

    /** For each of so many lines of returns and forecasts, which have {@code length} points in full. */
    int main(int lines, int length) {
        int points = Math.min(MOST_MAIN, MAIN_POINTS / series / lines);
        return Math.max(LEAST, length <= points ? points : points / 2);
    }

    /** For each of so many slow-moving lines. */
    int minor(int lines) {
        return Math.max(LEAST, Math.min(MOST_MINOR, MINOR_POINTS / series / lines));
    }
}
