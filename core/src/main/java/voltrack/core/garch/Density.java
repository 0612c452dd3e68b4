package voltrack.core.garch;

import java.util.List;
import voltrack.core.equation.Parameter;
import voltrack.core.model.ErrorDistribution;

/** The density of z, with mean 0 and variance 1. Methods find its shape parameters at {@code theta[at]} onward. */
sealed interface Density permits NormalDensity, StudentDensity, StatedDensity {
    List<Parameter> parameters();

    /** How many working arrays it needs in a {@link Path}. */
    default int scratchRows() {
        return 0;
    }

    default void start(double[] theta, int at) {}

    /** Rewrites the optimizer's coordinates as the reported parameters. */
    default void report(double[] theta, int at) {}

    /** The inverse of {@link #report}. */
    default void restore(double[] theta, int at) {}

    /**
     * Returns the log density summed over the path's z. Fills in the path's densityZ and densityZz, its thetaE with the
     * mixed derivatives in z and each shape parameter, and the shape's own part of the point's gradient and curvature.
     */
    double evaluate(Point point, int at, Path path);

    /** Fills {@code scores[at]} onward with each period's derivative of the log density in the shape. */
    default void scores(double[] theta, int at, Path path, double[][] scores) {}

    /** The share of the variance that lies below zero, {@code E[z^2; z < 0]}. */
    default double downsideShare(double[] theta, int at) {
        return 0.5;
    }

    ErrorDistribution errors(double[] theta, int at);

    /** Text that tells it from any other. */
    default String definition() {
        return getClass().getName() + parameters();
    }
}
