package voltrack.core.adaptive;

import java.util.Arrays;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.Scheme;
import voltrack.core.recursive.State;

/**
 * A convex mix of variance trackers and a long-run level. Each weight grows by the factor {@code 1 + 0.01 step (level /
 * mix - 1)}, an exponentiated gradient step on QLIKE, and leaks back to its prior so that none is lost for good.
 */
final class TrackerMix implements Resumable {
    private static final double[] ALPHAS = {1, 1 / 6.0, 1 / 36.0, 1 / 216.0};
    private static final int LONG_RUN = ALPHAS.length;
    private static final double[] PRIOR = {0.01, 0.12, 0.5, 0.12, 0.25};
    private static final double LEARNING_RATE = 0.01;
    private static final double LEAK = 0.0003;
    // The long-run level is a running mean in which the seed counts for some periods, until it reaches its least alpha.
    private static final double SEED_PERIODS = 500;
    private static final double LONGEST_MEMORY = 2500;
    // A tracker's distance from the long-run level lasts some ten times as long as its memory.
    private static final double FADE_PER_ALPHA = 0.1;

    private final double[] levels = new double[PRIOR.length];
    private final double[] weights = PRIOR.clone();
    private double next;

    TrackerMix(double seed) {
        Arrays.fill(levels, seed);
        next = seed;
    }

    double next() {
        return next;
    }

    double longRun() {
        return levels[LONG_RUN];
    }

    /** The mean forecast over {@code horizon} periods. It fades hyperbolically, as a mix of many memories does. */
    double meanOver(int horizon) {
        double mean = longRun();
        for (int i = 0; i < LONG_RUN; i++) {
            mean += weights[i] * (levels[i] - longRun()) / (1 + FADE_PER_ALPHA * ALPHAS[i] * (horizon - 1));
        }
        return mean;
    }

    double meanAlpha() {
        double alpha = weights[LONG_RUN] / LONGEST_MEMORY;
        for (int i = 0; i < LONG_RUN; i++) {
            alpha += weights[i] * ALPHAS[i];
        }
        return alpha;
    }

    /** Reweights by {@code step}, which is positive if the forecast was too low, and moves every tracker. */
    void update(double observed, double step, long seen) {
        double gain = LEARNING_RATE * step;
        double slope = gain / next;
        double total = 0;
        for (int i = 0; i < PRIOR.length; i++) {
            double growth = 1 - gain + slope * levels[i];
            weights[i] *= growth < 0.5 ? 0.5 : growth > 2 ? 2 : growth;
            total += weights[i];
        }
        for (int i = 0; i < LONG_RUN; i++) {
            levels[i] = Scheme.step(levels[i], observed, ALPHAS[i]);
        }
        double memory = seen < LONGEST_MEMORY - SEED_PERIODS ? SEED_PERIODS + seen : LONGEST_MEMORY;
        levels[LONG_RUN] = Scheme.step(levels[LONG_RUN], observed, 1 / memory);

        double kept = (1 - LEAK) / total;
        double mixed = 0;
        for (int i = 0; i < PRIOR.length; i++) {
            weights[i] = kept * weights[i] + LEAK * PRIOR[i];
            mixed += weights[i] * levels[i];
        }
        next = mixed;
    }

    @Override
    public void exchange(State state) {
        state.exchange(levels);
        state.exchange(weights);
        next = state.exchange(next);
    }
}
