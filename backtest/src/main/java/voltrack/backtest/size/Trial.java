package voltrack.backtest.size;

import voltrack.backtest.stats.DieboldMariano;

/**
 * One rule's record out of sample.
 *
 * @param rule how alpha was chosen
 * @param performance its loss and its cost
 * @param test the recommended rule against this one: a negative difference favours the recommendation
 */
public record Trial(Rule rule, Performance performance, DieboldMariano test) {
    private static final double SIGNIFICANCE = 0.05;

    /** Whether the two rules differ at the 5% level. */
    public boolean isSignificant() {
        return test.pValue() < SIGNIFICANCE;
    }
}
