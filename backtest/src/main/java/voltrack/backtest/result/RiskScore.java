package voltrack.backtest.result;

import java.io.Serializable;
import voltrack.backtest.risk.RiskTests;

/**
 * The risk backtest of one model on one series, at one horizon and level.
 *
 * @param series the series' name
 * @param model the model as it was typed
 * @param horizon the number of periods that each forecast covers
 * @param tests the level, counts and tests
 * @param lastBreach the target date of the latest breach, overlapping forecasts included; empty if there is none
 * @param nextValueAtRisk the next, unscored value at risk; NaN where an external model has none
 * @param nextExpectedShortfall the expected shortfall that goes with it
 */
public record RiskScore(
        String series,
        String model,
        int horizon,
        RiskTests tests,
        String lastBreach,
        double nextValueAtRisk,
        double nextExpectedShortfall)
        implements Serializable {}
