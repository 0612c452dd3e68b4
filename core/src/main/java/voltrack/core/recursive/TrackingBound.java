package voltrack.core.recursive;

/**
 * Bernardi's bounds on the long-run mean squared error of scheme (3.1). Every alpha lies in [0, 1]; the ends are limits.
 *
 * @param noise M, the largest variance of a component of the one-observation estimator (Assumption 3.2)
 * @param drift K, the largest step of the true parameter (Assumption 3.3)
 * @param dimension d, the number of components; for a matrix under the Frobenius norm, of entries
 */
public record TrackingBound(double noise, double drift, int dimension) {
    public TrackingBound {
        requireNonNegative("noise", noise);
        requireNonNegative("drift", drift);
        if (dimension < 1) {
            throw new IllegalArgumentException("dimension must be at least 1, got " + dimension);
        }
    }

    /** The bounds for a scalar parameter. */
    public TrackingBound(double noise, double drift) {
        this(noise, drift, 1);
    }

    /** The bounds when each step averages {@code count} independent observations, which divides the noise. */
    public TrackingBound withObservationsPerStep(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("observations per step must be at least 1, got " + count);
        }
        return new TrackingBound(noise / count, drift, dimension);
    }

    /** Theorem 3.4's bound (3.7) on the error against today's parameter. Attained under linear drift when d = 1. */
    public double at(double alpha) {
        return noisePart(alpha) + lagPart(alpha);
    }

    /** The part of (3.7) that noise causes: {@code alpha d M / (2 - alpha)}. */
    public double noisePart(double alpha) {
        requireRate(alpha);
        return alpha * dimension * noise / (2 - alpha);
    }

    /** The part of (3.7) that trailing the drift causes: {@code (1 - alpha)^2 d K^2 / alpha^2}. */
    public double lagPart(double alpha) {
        return (1 - alpha) * (1 - alpha) * forecastLagPart(alpha);
    }

    /** The bound on the error against tomorrow's parameter, which is what a forecast faces. */
    public double forecastAt(double alpha) {
        return noisePart(alpha) + forecastLagPart(alpha);
    }

    /** The part of {@link #forecastAt} that trailing the drift causes: {@code d K^2 / alpha^2}. */
    private double forecastLagPart(double alpha) {
        requireRate(alpha);
        double lag = drift == 0 ? 0 : drift / alpha;
        return dimension * lag * lag;
    }

    /** The alpha that minimizes (3.7), by Theorem 3.4's closed form. It is 0 with no drift, else 1 with no noise. */
    public double optimalAlpha() {
        double ratio = noiseToDrift();
        // The paper's root, factored so that it does not square the ratio.
        double theta = StrictMath.cbrt(1 + 27 * ratio + Math.sqrt(27 * ratio) * Math.sqrt(2 + 27 * ratio));
        return 6 / (theta + 4 + 1 / theta);
    }

    /** The alpha that minimizes {@link #forecastAt}: the root of {@code M alpha^3 = K^2 (2 - alpha)^2}, at most 1. */
    public double optimalForecastAlpha() {
        double ratio = noiseToDrift();
        if (ratio <= 1) {
            return 1;
        }
        // The map contracts by a factor of at most 2/3, so these steps reach full precision.
        double alpha = 0;
        for (int i = 0; i < 100; i++) {
            alpha = StrictMath.cbrt((2 - alpha) * (2 - alpha) / ratio);
        }
        return alpha;
    }

    /**
     * Corollary 3.1: every alpha between this value and 1 beats the single observation, whose error is {@code d M}. It
     * is the root of (6.7), {@code K^2 / M = 2 alpha^2 / ((1 - alpha) (2 - alpha))}.
     */
    public double leastUsefulAlpha() {
        return 4 / (3 + Math.sqrt(1 + 16 * noiseToDrift()));
    }

    /**
     * Theorem 3.7's bound when each one-observation estimate carries an independent error, summed over components:
     * {@code alpha (M + m1) + (1 - alpha) m^2 + (1 - alpha) / alpha^2 (K + alpha |m| / (1 - alpha))^2}. With a bias it
     * grows without limit as alpha nears 1.
     *
     * @param bias m, the mean of that error
     * @param secondMoment m1, its mean square: at least {@code bias^2}
     */
    public double biasedAt(double alpha, double bias, double secondMoment) {
        requireRate(alpha);
        if (!(secondMoment >= bias * bias && secondMoment < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(
                    "the second moment must be finite and at least bias^2 = " + bias * bias + ", got " + secondMoment);
        }
        double root = Math.sqrt(1 - alpha);
        double lag = (drift == 0 ? 0 : root * drift / alpha) + (bias == 0 ? 0 : Math.abs(bias) / root);
        return dimension * (alpha * (noise + secondMoment) + (1 - alpha) * bias * bias + lag * lag);
    }

    /** M / K^2, which is infinite with no drift. */
    private double noiseToDrift() {
        return drift == 0 ? Double.POSITIVE_INFINITY : noise / drift / drift;
    }

    private static void requireNonNegative(String name, double value) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(name + " must be finite and at least 0, got " + value);
        }
    }

    private static void requireRate(double alpha) {
        if (!(alpha >= 0 && alpha <= 1)) {
            throw new IllegalArgumentException("alpha must be in [0, 1], got " + alpha);
        }
    }
}
