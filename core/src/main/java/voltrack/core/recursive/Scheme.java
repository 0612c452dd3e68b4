package voltrack.core.recursive;

/**
 * One step of Bernardi's scheme (3.1), {@code estimate + alpha (T(x) - estimate)}, for hot loops. It is written as a convex
 * mix, which has one dependent operation fewer. Nothing is checked and nothing is allocated.
 */
public final class Scheme {
    private Scheme() {}

    /** The next scalar estimate, given the one-observation estimate {@code statistic}. */
    public static double step(double estimate, double statistic, double alpha) {
        return (1 - alpha) * estimate + alpha * statistic;
    }

    /** Moves a vector estimate in place. */
    public static void step(double[] estimate, double[] statistic, double alpha) {
        for (int i = 0; i < estimate.length; i++) {
            estimate[i] = step(estimate[i], statistic[i], alpha);
        }
    }

    /** Equation (3.4), {@code S + alpha (x x' - S)}, in place on a row-major matrix. Symmetry is kept exactly. */
    public static void stepCovariance(double[] covariance, double[] x, double alpha) {
        for (int i = 0; i < x.length; i++) {
            int row = i * x.length;
            for (int j = 0; j < x.length; j++) {
                covariance[row + j] = step(covariance[row + j], x[i] * x[j], alpha);
            }
        }
    }
}
