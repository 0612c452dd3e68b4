package voltrack.backtest.result;

import java.io.Serializable;
import java.util.function.IntFunction;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.backtest.risk.RiskTests;

/**
 * The risk backtest of one model on one series, at one horizon and level.
 *
 * @param series the series' name
 * @param model the model as it was typed
 * @param horizon the number of periods that each forecast covers
 * @param isChange whether its losses are in the series' own unit, rather than in log returns
 * @param tests the level, counts and tests
 * @param lastBreach the target date of the latest breach, overlapping forecasts included; empty if there is none
 * @param nextValueAtRisk the next, unscored value at risk; NaN where an external model has none
 * @param nextExpectedShortfall the expected shortfall that goes with it
 */
public record RiskScore(
        String series,
        String model,
        int horizon,
        boolean isChange,
        RiskTests tests,
        String lastBreach,
        double nextValueAtRisk,
        double nextExpectedShortfall)
        implements Serializable {
    /** Backtests the given steps, each of whose targets has a label. */
    public static RiskScore of(
            String series,
            boolean isChange,
            String model,
            RiskForecasts risk,
            int[] steps,
            IntFunction<String> target) {
        int breach = steps.length - 1;
        while (breach >= 0 && !risk.isBreach(steps[breach])) {
            breach--;
        }
        int next = risk.size() - 1;
        return new RiskScore(
                series,
                model,
                risk.horizon(),
                isChange,
                risk.test(steps),
                breach < 0 ? "" : target.apply(breach),
                risk.valueAtRisk(next),
                risk.expectedShortfall(next));
    }
}
