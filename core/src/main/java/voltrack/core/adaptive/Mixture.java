package voltrack.core.adaptive;

import java.util.Arrays;
import voltrack.core.model.Forecaster;

/** A convex mix of trackers, whose weights follow the gradient of QLIKE. */
final class Mixture implements Forecaster {
    private static final double[] RATES = {
        1 / 4.0, 1 / 16.0, 1 / 64.0, 1 / 256.0, 1 / 2048.0, 1 / 4.0, 1 / 16.0, 1 / 64.0
    };
    private static final int FIRST_DOWN = 5;

    private final double[] levels = new double[RATES.length];
    private final double[] weights = new double[RATES.length];
    private double next;

    Mixture(double seed) {
        Arrays.fill(levels, seed);
        Arrays.fill(weights, 1.0 / RATES.length);
        next = seed;
    }

    @Override
    public double variance(int horizon) {
        return horizon * next;
    }

    @Override
    public void observe(double logReturn) {
        observe(logReturn, logReturn * logReturn);
    }

    @Override
    public void observe(double logReturn, double realizedVariance) {
        if (realizedVariance == 0) {
            return;
        }
        double clipped = Math.min(realizedVariance, 24 * next);
        double step = 0.01 * (clipped / next - 1);
        double total = 0;
        for (int i = 0; i < RATES.length; i++) {
            weights[i] *= Math.max(0.5, 1 + step * (levels[i] / next - 1));
            total += weights[i];
        }
        next = 0;
        for (int i = 0; i < RATES.length; i++) {
            weights[i] = 0.9995 * weights[i] / total + 0.0005 / RATES.length;
            double seen = i < FIRST_DOWN ? clipped : logReturn < 0 ? 2 * clipped : 0;
            levels[i] += RATES[i] * (seen - levels[i]);
            next += weights[i] * levels[i];
        }
    }

    @Override
    public double effectiveAlpha() {
        double alpha = 0;
        for (int i = 0; i < RATES.length; i++) {
            alpha += weights[i] * RATES[i];
        }
        return alpha;
    }
}
