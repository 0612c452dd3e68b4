package voltrack.core.adaptive;

import java.util.List;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Family;

/** Registers the self-tuning tracker. */
public final class AdaptiveModels {
    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of();

    private AdaptiveModels() {}
}
