package voltrack.core.garch;

import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * How a state q, the variance or its logarithm, moves with the residual e. Every recursion is linear in its
 * parameters, {@code q[t+1] = theta . features(q[t], e[t])}, and starts from {@code omega + persistence * state(v)},
 * where v is the window's mean squared residual.
 *
 * <p>Methods find the recursion's parameters at {@code theta[at]} onward, omega first and beta last.
 */
sealed interface Recursion permits SquareRecursion, LogRecursion {
    List<Parameter> parameters();

    /** Sets every parameter but omega. */
    void start(Start start, double[] theta, int at);

    /** The state that stands for a variance. */
    double state(double variance);

    /** The first and second derivatives of {@link #state}. */
    double stateSlope(double variance);

    double stateCurvature(double variance);

    double variance(double state);

    /** Omega for variances that are {@code factor} times as large. */
    double rescaledOmega(double omega, double beta, double factor);

    /** Rewrites the optimizer's coordinates as the reported parameters. */
    default void report(double[] theta, int at) {}

    /** The inverse of {@link #report}. */
    default void restore(double[] theta, int at) {}

    /** Whether a climb's end, which may not be a maximum, is mild enough to forecast with. */
    default boolean isTame(double[] theta, int at, boolean stalled) {
        return true;
    }

    /** Makes the parameters of a stalled fit safe to run on past their window. */
    default void steady(double[] theta, int at) {}

    /** The state after one more residual, past the end of the window. */
    double next(double[] theta, int at, double state, double residual);

    /**
     * Fills {@code variances} with the expected variance of each coming period, from the first one's state.
     *
     * @param downside gives the errors' {@link Density#downsideShare}
     */
    void forecast(double[] theta, int at, double state, DoubleSupplier downside, double[] variances);

    /** From the path's residuals and first state, fills in its later states and its precisions. */
    void filter(double[] theta, int at, Path path);

    /** Fills in the path's first derivatives of one step: slope, features, impact, and those of ln(sigma). */
    void differentiate(double[] theta, int at, Path path);

    /** Adds the second derivatives of one step, times the adjoint of the state that it leads to. */
    void addCurvature(double[] theta, int at, Path path);
}
