package voltrack.core.tracker;

import voltrack.core.internal.Replay;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * GARCH(1,1) whose parameters take one step of Sharia's likelihood recursion per return, and are never refitted.
 *
 * <p>Psi is the Gaussian score, with {@code r^2 / h} capped at 36. Gamma is the Fisher information so far, which fades
 * toward a prior around alpha 0.07 and beta 0.9. Omega is a multiple of the slowly tracked mean square, which makes the
 * recursion the same at every scale. Realized variances are not used.
 *
 * @param memory the periods over which information fades, at least 50. If infinite, the parameters converge
 */
public record OnlineGarch(double memory) implements VolatilityModel {
    public OnlineGarch {
        if (!(memory >= 50)) {
            throw new IllegalArgumentException("memory must be at least 50, got " + memory);
        }
    }

    @Override
    public OnlineGarchForecaster start(Returns history) {
        return Replay.through(
                history,
                new OnlineGarchForecaster(1 / memory, TrackedVariance.seedFromSquares(history), history.size()));
    }
}
