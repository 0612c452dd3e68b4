package voltrack.backtest.risk;

import java.util.Locale;

/** Where the shape of the loss tail comes from. */
public enum RiskMethod {
    /** Filtered historical simulation: past returns, each divided by its forecast volatility. */
    FILTERED,
    /** The model's own error distribution. */
    MODEL;

    /** The name used in options and tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
