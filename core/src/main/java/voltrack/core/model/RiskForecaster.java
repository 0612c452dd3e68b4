package voltrack.core.model;

import voltrack.core.series.Period;

/** A {@link RiskModel}'s running state on one series. Losses are positive, and in the unit of the returns. */
public interface RiskForecaster {
    /** The loss over the next {@code horizon} periods that is exceeded with probability {@code 1 - level}. */
    double valueAtRisk(int horizon, double level);

    /** The expected loss, given that it exceeds the value at risk. NaN for a model that gives only quantiles. */
    default double expectedShortfall(int horizon, double level) {
        return Double.NaN;
    }

    /** Reveals the next period. */
    void observe(Period period);
}
