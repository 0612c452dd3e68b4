package voltrack.core.covariance;

import java.util.List;
import java.util.Optional;
import voltrack.core.recursive.LearningRate;
import voltrack.core.spec.Catalog;
import voltrack.core.spec.Family;
import voltrack.core.spec.Option;

/** Every covariance model by name. */
public final class CovarianceModels {
    private static final Option REFIT_EVERY = new Option("refit-every", "63", "the periods between refits");
    private static final Option LIKELIHOOD =
            new Option("likelihood", "composite", "composite (pairs of assets) or full (slow for many assets)");
    private static final Option WINDOW = new Option("window", "250", "the number of periods averaged, at least 30");

    private static final List<Family<CovarianceModel>> FAMILIES = List.of(
            new Family<>(
                    "tracker",
                    "The covariance tracker S + alpha (x x' - S), by default sized for the number of assets",
                    LearningRate.OPTIONS,
                    arguments -> LearningRate.from(arguments)
                            .map(CovarianceTracker::at)
                            .orElseGet(CovarianceTracker::sized)),
            new Family<>(
                    "adaptive",
                    "Adaptive variances with a tracked, shrunk correlation that tunes itself",
                    List.of(),
                    arguments -> new AdaptiveCovariance()),
            new Family<>(
                    "dcc",
                    "GARCH(1,1) variances with Engle's dynamic conditional correlation",
                    List.of(REFIT_EVERY, LIKELIHOOD),
                    arguments -> new Dcc(
                            Optional.of(arguments.choice(LIKELIHOOD, Dcc.Likelihood.class)),
                            arguments.integer(REFIT_EVERY))),
            new Family<>(
                    "ccc",
                    "GARCH(1,1) variances with a constant correlation",
                    List.of(REFIT_EVERY),
                    arguments -> new Dcc(Optional.empty(), arguments.integer(REFIT_EVERY))),
            new Family<>(
                    "rolling",
                    "A rolling sample covariance with Ledoit-Wolf shrinkage toward equal correlation",
                    List.of(WINDOW),
                    arguments -> new RollingCovariance(arguments.integer(WINDOW))));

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
