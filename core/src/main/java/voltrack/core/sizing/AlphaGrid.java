package voltrack.core.sizing;

import java.util.Arrays;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;

/** Variance trackers at each of several alphas, run side by side, with the QLIKE that each has run up. */
final class AlphaGrid implements Resumable {
    // Variances lie within a factor of 1e200 of each other, so a product in this range survives one more ratio.
    private static final double LEAST_PRODUCT = 1e-100;
    private static final double MOST_PRODUCT = 1e100;

    private final double[] alphas;
    private final TrackedVariance[] trackers;
    private double seed;
    private final double[] losses;
    // A sum of logs is the log of a product, which is taken only when the loss is read or the product strays.
    private final double[] products;

    AlphaGrid(double[] alphas, double seed) {
        this.alphas = alphas;
        this.seed = seed;
        trackers = new TrackedVariance[alphas.length];
        Arrays.setAll(trackers, i -> new TrackedVariance(seed));
        losses = new double[alphas.length];
        products = new double[alphas.length];
        Arrays.fill(products, 1);
    }

    /** Scores every tracker on a squared return or a realized variance, and then moves it. */
    void observe(double observed) {
        for (int i = 0; i < alphas.length; i++) {
            double precision = 1 / trackers[i].value();
            losses[i] += observed * precision;
            products[i] *= seed * precision;
            if (products[i] < LEAST_PRODUCT || products[i] > MOST_PRODUCT) {
                losses[i] = loss(i);
                products[i] = 1;
            }
            trackers[i].update(observed, alphas[i]);
        }
    }

    @Override
    public void exchange(State state) {
        for (TrackedVariance tracker : trackers) {
            tracker.exchange(state);
        }
        seed = state.exchange(seed);
        state.exchange(losses);
        state.exchange(products);
    }

    double variance(int index) {
        return trackers[index].value();
    }

    /** The sum of {@code ln(h / seed) + r^2 / h} so far. */
    double loss(int index) {
        return losses[index] - StrictMath.log(products[index]);
    }
}
