package voltrack.core.baseline;

import java.util.List;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Family;

/** Registers the rolling and HAR baselines. */
public final class BaselineModels {
    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of();

    private BaselineModels() {}
}
