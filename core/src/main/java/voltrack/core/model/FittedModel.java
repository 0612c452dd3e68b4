package voltrack.core.model;

import java.util.List;
import voltrack.core.series.Returns;

/** A model with parameters that are estimated on a window. The harness refits it on a {@link Schedule}. */
public interface FittedModel extends VolatilityModel {
    /** The names of the parameters, in the order of {@link Fit#parameter}. */
    List<String> parameterNames();

    /** Estimates the parameters. A window that cannot be fitted gives a failed fit, not an exception. */
    Fit fit(Returns window);

    /** A forecaster at the end of {@code window}, given a usable fit to that window. */
    Forecaster forecaster(Fit fit, Returns window);

    /**
     * Fits once and runs on with those parameters.
     *
     * @throws IllegalArgumentException if {@code history} cannot be fitted
     */
    @Override
    default Forecaster start(Returns history) {
        Fit fit = fit(history);
        if (!fit.isUsable()) {
            throw new IllegalArgumentException("history cannot be fitted: " + fit.reason());
        }
        return forecaster(fit, history);
    }
}
