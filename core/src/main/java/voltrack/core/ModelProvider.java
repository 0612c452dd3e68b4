package voltrack.core;

import java.util.List;
import voltrack.core.model.RiskModel;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Family;

/** Adds your own models to {@link Models}. Found by {@link java.util.ServiceLoader}. */
public interface ModelProvider {
    /** The models to add. Their names must differ from those already registered. */
    default List<Family<VolatilityModel>> families() {
        return List.of();
    }

    /** The models of value at risk alone to add. Their names too must be new. */
    default List<Family<RiskModel>> riskFamilies() {
        return List.of();
    }
}
