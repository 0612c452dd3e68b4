package voltrack.core.garch;

import java.util.List;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Family;

/** Registers the GARCH family. */
public final class GarchModels {
    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of();

    private GarchModels() {}
}
