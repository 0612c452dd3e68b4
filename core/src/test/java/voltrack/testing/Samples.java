package voltrack.testing;

import java.util.Random;

/** Seeded returns for tests, made without the code under test. */
public final class Samples {
    private Samples() {}

    /** Daily returns from a Gaussian GARCH(1,1) with alpha 0.08, beta 0.9 and a long-run volatility of 1%. */
    public static double[] garch(int length, long seed) {
        Random random = new Random(seed);
        double[] returns = new double[length];
        double variance = 1e-4;
        for (int t = 0; t < length; t++) {
            returns[t] = Math.sqrt(variance) * random.nextGaussian();
            variance = 2e-6 + 0.08 * returns[t] * returns[t] + 0.9 * variance;
        }
        return returns;
    }
}
