package voltrack.backtest.stats;

import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;
import voltrack.core.spec.Internal;

/** Tail probabilities, computed directly so that small ones keep their digits. NaN gives NaN. */
@Internal
public final class Tails {
    /** A chi-squared tail this many times past its degrees of freedom is below the smallest double. */
    private static final double FAR = 2000;

    private Tails() {}

    /** The chance that a chi-squared variable exceeds {@code statistic}. */
    public static double chiSquared(double statistic, int degrees) {
        return statistic > FAR * degrees ? 0 : Gamma.regularizedGammaQ(degrees / 2.0, Math.max(0, statistic) / 2);
    }

    /** The chance that a Student-t variable is further from 0 than {@code statistic}. */
    public static double studentTwoSided(double statistic, double degrees) {
        return Beta.regularizedBeta(degrees / (degrees + statistic * statistic), degrees / 2, 0.5);
    }

    /** The chance of at most {@code successes} in {@code trials}. */
    public static double binomialAtMost(int successes, int trials, double probability) {
        return successes >= trials ? 1 : Beta.regularizedBeta(1 - probability, trials - successes, successes + 1.0);
    }
}
