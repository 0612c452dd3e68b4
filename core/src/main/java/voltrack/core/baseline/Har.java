package voltrack.core.baseline;

import voltrack.core.internal.Replay;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * Corsi's heterogeneous autoregression: {@code h = c + d x[t] + w mean(last 5 x) + m mean(last 22 x)}, where {@code x}
 * is the realized variance or else the squared return.
 *
 * <p>It is refitted every period, in constant time, on a rolling window as long as the history that it started from
 * (at least 100). A term with a negative coefficient is dropped, {@code d + w + m} is scaled back to 1 where it is
 * more, and no forecast is below a tenth of the 22-period mean. Longer horizons iterate the equation. Zeros after the
 * tenth in a row are a stale price and are left out.
 *
 * @param fit how the coefficients are estimated
 */
record Har(Estimator fit) implements VolatilityModel {
    /** A kind of least squares. */
    enum Estimator {
        /** Weighted by the inverse square of the 22-period mean, since an error's size follows the variance. */
        WLS,
        /** Ordinary least squares, as first published. A few extreme days decide it. */
        OLS
    }

    private static final int LEAST_WINDOW = 100;

    @Override
    public Forecaster start(Returns history) {
        int window = Math.max(LEAST_WINDOW, history.size());
        return Replay.through(history, new HarForecaster(fit, window, TrackedVariance.seed(history)));
    }
}
