package voltrack.backtest.reproduce;

import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * A measurement beside what theory says of it.
 *
 * @param quantity what was measured, and against what
 * @param relation how the measurement should stand to the theory
 * @param theory the theoretical value
 * @param measured the Monte Carlo estimate
 * @param standardError its standard error; NaN for a single run
 */
public record Check(String quantity, Relation relation, double theory, double measured, double standardError) {
    /** What theory claims. */
    public enum Relation {
        /** The measurement estimates the theoretical value. */
        EQUAL,
        /** The theoretical value is an upper bound. */
        AT_MOST,
        /** Nothing: the two are shown for comparison. */
        NONE
    }

    static Check ofMean(String quantity, Relation relation, double theory, SummaryStatistics sample) {
        double standardError = sample.getStandardDeviation() / Math.sqrt((double) sample.getN());
        return new Check(quantity, relation, theory, sample.getMean(), standardError);
    }

    /** Whether the measurement bears out the claim, to four standard errors. */
    public boolean agrees() {
        return switch (relation) {
            case EQUAL -> Math.abs(measured - theory) <= 4 * standardError;
            case AT_MOST -> measured - theory <= 4 * standardError;
            case NONE -> true;
        };
    }
}
