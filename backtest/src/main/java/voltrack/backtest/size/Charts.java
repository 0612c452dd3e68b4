package voltrack.backtest.size;

import java.util.List;
import voltrack.core.series.Timeline.Resolution;

/**
 * What a page draws beside an {@link Advice}.
 *
 * @param fixedAlphas the performance of a range of fixed alphas, in increasing order
 * @param resolution what the stamps stand for
 * @param path the sizing through time
 * @param volatility the recommended tracker's annualized volatility, thinned; none for a pool
 */
public record Charts(List<Performance> fixedAlphas, Resolution resolution, List<Stage> path, List<Level> volatility) {
    /**
     * The sizing as it stood on a date.
     *
     * @param stamp the date
     * @param alpha the recommendation from everything up to then
     * @param recentDrift K in the last eighth of the span; NaN where there is too little
     */
    public record Stage(long stamp, double alpha, double recentDrift) {}

    /**
     * A forecast.
     *
     * @param stamp the last date that it has seen
     * @param annualizedVolatility its value
     */
    public record Level(long stamp, double annualizedVolatility) {}

    public Charts {
        fixedAlphas = List.copyOf(fixedAlphas);
        path = List.copyOf(path);
        volatility = List.copyOf(volatility);
    }
}
