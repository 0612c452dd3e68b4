package voltrack.core.model;

import org.apache.commons.math3.special.Erf;

/** The standard normal distribution. */
enum NormalErrors implements ErrorDistribution {
    INSTANCE;

    @Override
    public double quantile(double probability) {
        return Math.sqrt(2) * Erf.erfInv(2 * probability - 1);
    }

    @Override
    public double tailMean(double probability) {
        double quantile = quantile(probability);
        return -Math.exp(-quantile * quantile / 2) / Math.sqrt(2 * Math.PI) / probability;
    }
}
