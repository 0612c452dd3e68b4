package voltrack.core.recursive;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A running {@link Procedure}.
 *
 * <p>The paper needs Gamma to be invertible, which a sum of information is not for its first few steps. Until it is, the
 * estimate waits and psi accumulates. Recursive least squares therefore equals least squares, whatever its start.
 */
public final class Recursion implements Resumable {
    private final Procedure procedure;
    private final double[] theta;
    private final double[] step;
    private final @Nullable NormalizingMatrix gamma;
    private long steps;

    Recursion(Procedure procedure, double[] theta) {
        if (theta.length == 0) {
            throw new IllegalArgumentException("need at least one starting value");
        }
        requireFinite("starting value", theta);
        this.procedure = procedure;
        this.theta = theta;
        step = new double[theta.length];
        gamma = procedure.normalizer == null ? null : new NormalizingMatrix(procedure.normalizer, theta.length);
    }

    /**
     * Takes one step.
     *
     * @throws IllegalArgumentException if the observation or its psi is not finite, in which case nothing has changed
     */
    public void observe(double... x) {
        requireFinite("observation", x);
        procedure.psi.evaluate(steps + 1, theta, x, step);
        requireFinite("estimating function", step);
        steps++;
        if (gamma == null || gamma.divide(theta, x, step)) {
            double gain = procedure.gain.at(steps);
            for (int i = 0; i < theta.length; i++) {
                theta[i] += gain * step[i];
            }
            procedure.projection.accept(theta);
        }
    }

    /** The number of components. */
    public int dimension() {
        return theta.length;
    }

    /** One component of the estimate. */
    public double estimate(int index) {
        return theta[index];
    }

    /** A copy of the estimate. */
    public double[] estimates() {
        return theta.clone();
    }

    /** The number of observations so far. */
    public long steps() {
        return steps;
    }

    @Override
    public void exchange(State state) {
        steps = state.exchange(steps);
        state.exchange(theta);
        if (gamma != null) {
            gamma.exchange(state);
        }
    }

    private static void requireFinite(String name, double[] values) {
        for (double value : values) {
            if (!Double.isFinite(value)) {
                throw new IllegalArgumentException("the " + name + " must be finite, got " + Arrays.toString(values));
            }
        }
    }
}
