package voltrack.backtest.result;

import java.util.List;
import voltrack.core.series.ReturnSeries;

/**
 * Everything about one series. It holds several numbers per period and model, so use it and let it go.
 *
 * @param series the returns that were walked through, to which every origin and target index refers
 * @param models each model's forecasts, in the order of the settings, external ones last
 * @param horizons the losses and risk forecasts at each horizon, shortest first
 * @param summary the scores and tests
 */
public record SeriesResult(
        ReturnSeries series, List<ModelResult> models, List<HorizonResult> horizons, SeriesSummary summary)
        implements SeriesOutcome {
    public SeriesResult {
        models = List.copyOf(models);
        horizons = List.copyOf(horizons);
    }

    @Override
    public String name() {
        return series.name();
    }
}
