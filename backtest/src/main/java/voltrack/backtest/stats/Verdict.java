package voltrack.backtest.stats;

import java.io.Serializable;

/**
 * The outcome of a statistical test. Both parts are NaN where the test is not defined.
 *
 * @param statistic the test statistic
 * @param pValue the chance of one as extreme, if the null hypothesis holds
 */
public record Verdict(double statistic, double pValue) implements Serializable {
    /** The size of every test that is called significant. */
    public static final double SIGNIFICANCE = 0.05;

    /** A test that could not be made. */
    public static final Verdict UNDEFINED = new Verdict(Double.NaN, Double.NaN);

    /** For a statistic that is chi-squared under the null. Rounding below zero is taken as zero. */
    public static Verdict chiSquared(double statistic, int degrees) {
        return new Verdict(Math.max(0, statistic), Tails.chiSquared(statistic, degrees));
    }

    /** Whether the test rejects at 5%. */
    public boolean rejects() {
        return pValue < SIGNIFICANCE;
    }
}
