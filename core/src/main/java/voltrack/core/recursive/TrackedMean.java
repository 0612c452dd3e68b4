package voltrack.core.recursive;

import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Arguments;
import voltrack.core.spec.Internal;
import voltrack.core.spec.Option;

/** The mean of the returns that a tracker sees, estimated as they arrive by Sharia's Student-t recursion. */
@Internal
public enum TrackedMean {
    /** No mean. */
    ZERO,
    /** {@code r[t] = mu + e[t]}. */
    CONSTANT,
    /** {@code r[t] = mu + phi r[t-1] + e[t]}. */
    AR1;

    /** The option {@code mean}. */
    public static final Option OPTION = new Option("mean", "zero", "zero, constant or ar1, by a robust recursion");

    /** The mean that {@link #OPTION} names. */
    public static TrackedMean from(Arguments arguments) {
        return arguments.choice(OPTION, TrackedMean.class);
    }

    /** A model that has this mean, and whose errors {@code tracker} forecasts. */
    public VolatilityModel around(VolatilityModel tracker) {
        return this == ZERO ? tracker : history -> MeanForecaster.start(tracker, this == AR1, history);
    }
}
