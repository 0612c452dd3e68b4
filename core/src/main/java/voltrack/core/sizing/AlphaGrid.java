package voltrack.core.sizing;

import java.util.Arrays;
import voltrack.core.internal.LogProduct;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;

/** Variance trackers at each of several alphas, run side by side, with the QLIKE that each has run up. */
final class AlphaGrid implements Resumable {
    private final double[] alphas;
    private final TrackedVariance[] trackers;
    private double seed;
    // The two terms of each QLIKE: the sums of r^2 / h, and of ln(seed / h).
    private final double[] ratios;
    private final LogProduct[] precisions;

    AlphaGrid(double[] alphas, double seed) {
        this.alphas = alphas;
        this.seed = seed;
        trackers = new TrackedVariance[alphas.length];
        Arrays.setAll(trackers, i -> new TrackedVariance(seed));
        ratios = new double[alphas.length];
        precisions = new LogProduct[alphas.length];
        Arrays.setAll(precisions, i -> new LogProduct());
    }

    /** Scores every tracker on a squared return or a realized variance, and then moves it. */
    void observe(double observed) {
        for (int i = 0; i < alphas.length; i++) {
            double precision = 1 / trackers[i].value();
            ratios[i] += observed * precision;
            precisions[i].times(seed * precision);
            trackers[i].update(observed, alphas[i]);
        }
    }

    @Override
    public void exchange(State state) {
        for (int i = 0; i < alphas.length; i++) {
            trackers[i].exchange(state);
            precisions[i].exchange(state::exchange);
        }
        seed = state.exchange(seed);
        state.exchange(ratios);
    }

    double variance(int index) {
        return trackers[index].value();
    }

    /** The sum of {@code ln(h / seed) + r^2 / h} so far. */
    double loss(int index) {
        return ratios[index] - precisions[index].log();
    }
}
