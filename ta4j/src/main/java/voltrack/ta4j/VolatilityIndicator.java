package voltrack.ta4j;

import org.jspecify.annotations.Nullable;
import org.ta4j.core.BarSeries;
import org.ta4j.core.indicators.CachedIndicator;
import org.ta4j.core.num.NaN;
import org.ta4j.core.num.Num;
import voltrack.core.Models;
import voltrack.core.model.Fit;
import voltrack.core.model.FittedModel;
import voltrack.core.model.VolatilityModel;
import voltrack.core.series.Returns;

/**
 * A model's forecast, made at a bar's close, of the standard deviation of the log return over the bars that follow. It
 * is a decimal, and is not annualized.
 *
 * <p>As in a backtest, a fitted model is fitted to the {@code window} returns that end at the bar, and any other model
 * starts on the first window and runs on. A value is the same in whatever order bars are asked for, follows a last bar
 * that is still changing, and cannot see a later one. It is NaN until there is a whole window, and where the window
 * cannot be fitted.
 *
 * <p>A moving series may hold fewer bars than the window: the indicator remembers the closes, provided that it is asked
 * for some value while each finished bar is still in the series.
 */
public final class VolatilityIndicator extends CachedIndicator<Num> {
    private final VolatilityModel model;
    private final int window;
    private final int horizon;
    private final CloseHistory history;
    private @Nullable RunningForecasts running;

    /** One bar ahead, for a model named as on the command line, such as {@code garch:dist=t}. */
    public VolatilityIndicator(BarSeries series, String model, int window) {
        this(series, Models.parse(model), window, 1);
    }

    /** Over the next {@code horizon} bars. */
    public VolatilityIndicator(BarSeries series, VolatilityModel model, int window, int horizon) {
        super(series);
        if (window < 1 || horizon < 1) {
            throw new IllegalArgumentException(
                    "window and horizon must be at least 1, got " + window + " and " + horizon);
        }
        this.model = model;
        this.window = window;
        this.horizon = horizon;
        history = new CloseHistory(series, model instanceof FittedModel ? window : Integer.MAX_VALUE);
        history.update();
    }

    @Override
    public synchronized Num getValue(int index) {
        BarSeries series = getBarSeries();
        if (series.isEmpty() || index < 0 || index > series.getEndIndex()) {
            throw new IndexOutOfBoundsException("index must be from 0 to " + series.getEndIndex() + ", got " + index);
        }
        history.update();
        // As elsewhere in ta4j, a bar that has been dropped stands for the oldest one left.
        return super.getValue(Math.max(index, series.getBeginIndex()));
    }

    @Override
    protected Num calculate(int index) {
        double variance = model instanceof FittedModel fitted ? refit(fitted, index) : runOn(index);
        return Double.isFinite(variance) ? numOf(Math.sqrt(variance)) : NaN.NaN;
    }

    private double refit(FittedModel fitted, int index) {
        Returns returns = history.windowEndingAt(index, window);
        if (returns == null) {
            return Double.NaN;
        }
        Fit fit = fitted.fit(returns);
        return fit.isUsable() ? fitted.forecaster(fit, returns).variance(horizon) : Double.NaN;
    }

    private double runOn(int index) {
        if (running == null || running.isStale()) {
            running = new RunningForecasts(history, model, window, horizon);
        }
        return running.varianceAt(index);
    }

    @Override
    public int getUnstableBars() {
        return window;
    }
}
