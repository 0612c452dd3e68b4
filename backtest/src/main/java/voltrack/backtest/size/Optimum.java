package voltrack.backtest.size;

import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.TrackingBound;

/**
 * The alpha that minimizes a bound.
 *
 * @param theorem which bound
 * @param tracking the noise M and the drift K
 * @param alpha the best learning rate, in [0, 1]: 0 with no drift, and 1 with no noise
 */
public record Optimum(Theorem theorem, TrackingBound tracking, double alpha) {
    /** Minimizes the theorem's bound for this noise and drift. */
    public static Optimum of(Theorem theorem, TrackingBound tracking) {
        return new Optimum(theorem, tracking, theorem.optimalAlpha(tracking));
    }

    /** The bound at {@link #alpha}. */
    public Theorem.Split bound() {
        return boundAt(alpha);
    }

    /** The bound at any other alpha. */
    public Theorem.Split boundAt(double other) {
        return theorem.split(tracking, other);
    }

    /** The periods in which an observation's weight halves: infinite at alpha = 0. */
    public double halfLife() {
        if (alpha == 0 || alpha == 1) {
            return alpha == 0 ? Double.POSITIVE_INFINITY : 0;
        }
        return new LearningRate(alpha).halfLife();
    }
}
