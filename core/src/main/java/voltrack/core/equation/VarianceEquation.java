package voltrack.core.equation;

import java.util.List;

/**
 * How the variance moves: one step, and a few facts. Fitting, standard errors, forecasts, simulation and stored fits
 * follow from them, under any mean and distribution.
 *
 * <p>Before a window, every variance is the window's mean squared residual. Every residual is its square root, and a step
 * that looks back at one is averaged over both signs.
 */
public interface VarianceEquation {
    /** The parameters. The first should set the level of the variance, as omega does. */
    List<Parameter> parameters();

    /**
     * Values for the parameters, within their bounds, under which the equation behaves about like
     * {@code omega + alpha e^2 + beta h}. The search starts from several of these.
     */
    double[] resembling(double omega, double alpha, double beta);

    /** The next period's variance. It is a statement of the step, and is not called for each period. */
    Term next(Step step);

    /** The name of the parameter, in [0, 1], that sets how slowly the variance forgets. */
    default String memory() {
        return "beta";
    }

    /** Rewrites the values in place for returns that are {@code factor} times as large: by default, by their powers. */
    default void rescale(double[] values, double factor) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= Math.pow(factor, parameters().get(i).power());
        }
    }
}
