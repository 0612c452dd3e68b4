package voltrack.backtest.result;

import java.io.Serializable;

/**
 * The forecast that has seen the whole series.
 *
 * @param series the series' name
 * @param model the model as it was typed
 * @param horizon the number of periods that it covers
 * @param origin the last date of the series
 * @param variance the variance of the return over the horizon
 * @param annualizedVolatility the same as a yearly standard deviation
 * @param effectiveAlpha a tracker's learning rate; NaN for a model that has none
 * @param flag the kinds of doubt about the data, and of incident that affect this forecast, separated by spaces; normally empty
 */
public record LatestForecast(
        String series,
        String model,
        int horizon,
        String origin,
        double variance,
        double annualizedVolatility,
        double effectiveAlpha,
        String flag)
        implements Serializable {}
