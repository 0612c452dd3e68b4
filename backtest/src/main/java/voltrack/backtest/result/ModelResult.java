package voltrack.backtest.result;

import java.util.List;
import voltrack.backtest.walk.Forecasts;

/**
 * One model's walk through one series.
 *
 * @param name the model as it was typed
 * @param parameterNames the names of each fit's parameters; empty for a model that is not fitted
 * @param forecasts its forecasts, fits and incidents
 */
public record ModelResult(String name, List<String> parameterNames, Forecasts forecasts) {
    public ModelResult {
        parameterNames = List.copyOf(parameterNames);
    }
}
