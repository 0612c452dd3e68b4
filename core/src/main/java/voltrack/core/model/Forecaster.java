package voltrack.core.model;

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
