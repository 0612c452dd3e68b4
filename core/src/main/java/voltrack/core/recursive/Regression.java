package voltrack.core.recursive;

import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * Sharia's procedures for {@code y = theta' u + error}. An observation is y followed by the regressors u; to weight
 * it, divide it all by the error's scale. {@link Autoregression} makes the regressors from lags.
 */
public final class Regression {
    private static final long LEAD_IN = 50;

    private Regression() {}

    /** Recursive least squares: the linear form (4.2) with {@code h = u y} and {@code gamma = u u'} (Remark 4.2). */
    public static Procedure leastSquares() {
        return likelihoodFromStart(ErrorScore.NORMAL, 0);
    }

    /**
     * The likelihood recursion (4.4, 4.5), normalized by the Fisher information. With Student's t it is (4.12).
     *
     * <p>The first 50 steps for each coefficient are those of least squares, which forgets the start. Without them, one
     * small early regressor can throw the estimate so far that a score which fades in the tails barely pulls it back.
     */
    public static Procedure likelihood(ErrorScore errors) {
        EstimatingFunction linear = along(z -> errors.information() * z, x -> 1);
        EstimatingFunction score = along(errors.score(), x -> 1);
        return Procedure.of(
                (t, theta, x, psi) -> (t <= LEAD_IN * theta.length ? linear : score).evaluate(t, theta, x, psi),
                information(errors, 0));
    }

    /**
     * The likelihood recursion from its first step, as the paper has it when {@code prior} is 0.
     *
     * @param prior the weight of the start, in observations of regressors of unit size
     */
    public static Procedure likelihoodFromStart(ErrorScore errors, double prior) {
        if (!(prior >= 0 && prior < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("prior must be finite and at least 0, got " + prior);
        }
        return Procedure.of(along(errors.score(), x -> 1), information(errors, prior));
    }

    private static Normalizer information(ErrorScore errors, double prior) {
        return (theta, x, gamma) -> {
            int size = theta.length;
            double initial = gamma[0] == 0 ? prior : 0;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    gamma[i * size + j] += errors.information() * (x[i + 1] * x[j + 1] + (i == j ? initial : 0));
                }
            }
        };
    }

    /**
     * Campbell's robust recursion (4.6), {@code theta + a[t] u h(u) phi(y - theta' u)}.
     *
     * @param phi a bounded, odd function of the residual
     * @param weight the non-negative h, as a function of the length of u
     */
    public static Procedure bounded(DoubleUnaryOperator phi, DoubleUnaryOperator weight, Gain gain) {
        return Procedure.stochasticApproximation(along(phi, x -> weight.applyAsDouble(regressorLength(x))), gain);
    }

    /** The same with Huber's clipping of both the residual and the regressors' length at {@code limit}. */
    public static Procedure huber(double limit, Gain gain) {
        if (!(limit > 0 && limit < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("limit must be positive and finite, got " + limit);
        }
        return bounded(z -> Math.max(-limit, Math.min(limit, z)), length -> Math.min(1, limit / length), gain);
    }

    private static EstimatingFunction along(DoubleUnaryOperator phi, ToDoubleFunction<double[]> weight) {
        return (t, theta, x, psi) -> {
            if (x.length != theta.length + 1) {
                throw new IllegalArgumentException(
                        "need a response and " + theta.length + " regressors, got " + x.length + " numbers");
            }
            double residual = x[0];
            for (int i = 0; i < theta.length; i++) {
                residual -= theta[i] * x[i + 1];
            }
            double size = weight.applyAsDouble(x) * phi.applyAsDouble(residual);
            for (int i = 0; i < theta.length; i++) {
                psi[i] = size * x[i + 1];
            }
        };
    }

    private static double regressorLength(double[] x) {
        double sum = 0;
        for (int i = 1; i < x.length; i++) {
            sum += x[i] * x[i];
        }
        return Math.sqrt(sum);
    }
}
