package voltrack.testing;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.series.Returns;

/** Returns with a known variance, and a model's score on them, made without the harness. */
public final class Walks {
    private Walks() {}

    /** Gaussian returns whose variance in period {@code t} is given. */
    public static double[] gaussian(int length, long seed, IntToDoubleFunction variance) {
        Random random = new Random(seed);
        double[] returns = new double[length];
        for (int t = 0; t < length; t++) {
            returns[t] = Math.sqrt(variance.applyAsDouble(t)) * random.nextGaussian();
        }
        return returns;
    }

    /** Gaussian returns whose log variance moves by {@code rate} a day, in ramps of 500 days. */
    public static double[] ramps(int length, long seed, double rate) {
        return gaussian(length, seed, t -> 1e-4 * Math.exp(rate * Math.abs(t % 1000 - 500)));
    }

    /** The mean QLIKE of one-period forecasts after the first {@code window} returns. */
    public static double qlike(VolatilityModel model, Returns returns, int window) {
        Forecaster forecaster = model.start(returns.slice(0, window));
        double sum = 0;
        for (int t = window; t < returns.size(); t++) {
            sum += Math.log(forecaster.variance(1)) + returns.realizedVariance(t) / forecaster.variance(1);
            forecaster.observe(returns.get(t), returns.realizedVariance(t));
        }
        return sum / (returns.size() - window);
    }
}
