package voltrack.core.adaptive;

import java.util.List;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.TrackedMean;
import voltrack.core.spec.Family;
import voltrack.core.spec.Internal;

/** Registers the self-tuning tracker. */
@Internal
public final class AdaptiveModels {
    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of(new Family<>(
            "adaptive",
            "A mix of trackers that learns its own memory, and whether down days matter, with no fitting",
            List.of(TrackedMean.OPTION),
            arguments -> TrackedMean.from(arguments).around(new AdaptiveTracker())));

    private AdaptiveModels() {}
}
