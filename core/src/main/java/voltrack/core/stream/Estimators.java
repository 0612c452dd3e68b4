package voltrack.core.stream;

import java.util.ArrayList;
import java.util.List;
import voltrack.core.Models;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Catalog;
import voltrack.core.spec.Family;

/** Every estimator by name: those of the two papers, and each volatility model whose state can be saved. */
public final class Estimators {
    private Estimators() {}

    /** The estimators that are not volatility models. */
    public static Catalog<Estimator> general() {
        List<Family<Estimator>> families = new ArrayList<>(SchemeEstimators.FAMILIES);
        families.addAll(RegressionEstimators.FAMILIES);
        return new Catalog<>("estimator", families);
    }

    /** All registered estimators. */
    public static Catalog<Estimator> catalog() {
        List<Family<Estimator>> families = new ArrayList<>(general().families());
        for (Family<VolatilityModel> model : Models.catalog().families()) {
            families.add(new Family<>(
                    model.name(),
                    model.description(),
                    model.options(),
                    model.factory().andThen(ModelEstimate::of)));
        }
        return new Catalog<>("estimator", families);
    }
}
