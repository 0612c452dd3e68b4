package voltrack.core.model;

import java.util.SplittableRandom;
import voltrack.core.series.Period;

/** A model's running state on one series. Only {@code observe} changes it. Units are decimal. */
public interface Forecaster {
    /** The variance of the return over the next {@code horizon} periods, for a horizon of at least 1. */
    double variance(int horizon);

    /** Reveals the next period's log return. */
    void observe(double logReturn);

    /** Reveals the next period's log return with its realized variance, which by default is ignored. */
    default void observe(double logReturn, double realizedVariance) {
        observe(logReturn);
    }

    /** Reveals the next period, with its time, bar and columns. A walk calls this one, which by default ignores those. */
    default void observe(Period period) {
        observe(period.logReturn(), period.realizedVariance());
    }

    /** Draws the returns of some periods from the forecasts, and observes each in turn. */
    default double[] simulate(int periods, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] path = new double[periods];
        for (int t = 0; t < periods; t++) {
            path[t] = mean(1) + Math.sqrt(variance(1)) * errors().quantile(random.nextDouble(Double.MIN_NORMAL, 1));
            observe(path[t]);
        }
        return path;
    }

    /** The expected return over the next {@code horizon} periods. */
    default double mean(int horizon) {
        return 0;
    }

    /** The distribution of the next return, less its mean and divided by its standard deviation. */
    default ErrorDistribution errors() {
        return ErrorDistribution.normal();
    }

    /** The weight that a tracker now gives the newest observation. NaN for a model that has no learning rate. */
    default double effectiveAlpha() {
        return Double.NaN;
    }
}
