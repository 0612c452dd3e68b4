package voltrack.core.tracker;

import java.util.List;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Family;

/** Registers the trackers. */
public final class TrackerModels {
    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of();

    private TrackerModels() {}
}
