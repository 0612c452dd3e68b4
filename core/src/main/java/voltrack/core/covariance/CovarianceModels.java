package voltrack.core.covariance;

import java.util.List;
import voltrack.core.recursive.LearningRate;
import voltrack.core.spec.Catalog;
import voltrack.core.spec.Family;

/** Every covariance model by name. */
public final class CovarianceModels {
    private static final List<Family<CovarianceModel>> FAMILIES = List.of(new Family<>(
            "tracker",
            "The covariance tracker S + alpha (x x' - S); alpha is sized for the number of assets unless given",
            LearningRate.OPTIONS,
            arguments -> LearningRate.from(arguments).map(CovarianceTracker::at).orElseGet(CovarianceTracker::sized)));

    private CovarianceModels() {}

    /** The model that text such as {@code tracker:half-life=120} names. */
    public static CovarianceModel parse(String text) {
        return catalog().parse(text).value();
    }

    /** All covariance models. */
    public static Catalog<CovarianceModel> catalog() {
        return new Catalog<>("covariance model", FAMILIES);
    }
}
