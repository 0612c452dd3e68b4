package voltrack.backtest.risk;

import java.util.Locale;
import voltrack.backtest.stats.Tails;

/** The Basel traffic light. In 250 days at 99%, green is up to 4 breaches, amber 5 to 9, and red 10 or more. */
public enum BaselZone {
    GREEN,
    AMBER,
    RED;

    /** The number of latest periods that the Basel rule looks at. */
    public static final int PERIODS = 250;

    /** Amber begins where the cumulative binomial probability reaches 0.95, and red at 0.9999. */
    public static BaselZone of(int breaches, int periods, double level) {
        // In a few periods even no breach at all has a cumulative probability above 0.95.
        double cumulative = breaches == 0 ? 0 : Tails.binomialAtMost(breaches, periods, 1 - level);
        if (cumulative < 0.95) {
            return GREEN;
        }
        return cumulative < 0.9999 ? AMBER : RED;
    }

    /** The name used in tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
