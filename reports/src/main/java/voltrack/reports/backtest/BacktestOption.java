package voltrack.reports.backtest;

import java.util.Locale;

/** Something that decides a backtest's results. Its {@link #key} names it on the command line and in a job file. */
public enum BacktestOption {
    MODELS,
    COVARIANCE_MODELS,
    WINDOW,
    REFIT_EVERY,
    HORIZONS,
    LEVELS,
    RISK_METHOD,
    BENCHMARK,
    EXTERNAL,
    WEIGHTS,
    SEED;

    /** The name as typed, such as {@code refit-every}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether its values are paths. */
    public boolean namesFiles() {
        return this == EXTERNAL || this == WEIGHTS;
    }
}
