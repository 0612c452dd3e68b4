package voltrack.core.adaptive;

import voltrack.core.internal.Replay;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * A variance forecast that tunes itself, with no fitting and constant work per return: {@code h = mix * tilt + 0.08 L}.
 *
 * <p>The mix is a weighted mean of trackers at alphas 1, 1/6, 1/36 and 1/216 and of the long-run level {@code L}. The
 * tilt raises or lowers it by the direction and strength of recent price trends, which is how it learns whether falls
 * matter more than rises, or less. After each return every weight takes one step down the gradient of QLIKE. Over a
 * longer horizon the trackers and trends fade, each at its own pace, toward the long-run level.
 *
 * <p>It starts at the history's mean square and learns from the history. A realized variance, where one is given,
 * replaces {@code r^2}. After ten exact zeros in a row the price is taken as stale, and nothing moves until it does.
 */
public record AdaptiveTracker() implements VolatilityModel {
    private static final double SEED_CAP = 100;
    private static final int SEED_PASSES = 3;

    @Override
    public Forecaster start(Returns history) {
        return Replay.through(history, new AdaptiveForecaster(seed(history)));
    }

    /** The mean square with outliers capped, since the long-run level would carry one bad price for years. */
    private static double seed(Returns history) {
        double seed = TrackedVariance.seed(history);
        for (int pass = 0; pass < SEED_PASSES; pass++) {
            double cap = SEED_CAP * seed;
            double sum = 0;
            for (int t = 0; t < history.size(); t++) {
                double observed = history.realizedVariance(t);
                sum += observed < cap ? observed : cap;
            }
            seed = sum / history.size();
        }
        return seed;
    }
}
