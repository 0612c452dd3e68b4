package voltrack.backtest.result;

/** What became of one series. */
public sealed interface SeriesOutcome permits SeriesResult, Unscored {
    /** The series' name. */
    String name();
}
