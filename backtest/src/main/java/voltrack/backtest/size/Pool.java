package voltrack.backtest.size;

import voltrack.core.covariance.CovarianceTracker;
import voltrack.core.recursive.LearningRate;

/**
 * What several series call for together.
 *
 * @param advice one alpha for the variance of every series
 * @param wins on how many series that alpha's rule had a lower loss than the alpha in use
 * @param assets how many series still trade at the end
 */
public record Pool(Advice advice, int wins, int assets) {
    /** The name of a pool in tables. */
    public static final String NAME = "(pooled)";

    /** The rate of the default covariance tracker on these assets, which needs a longer memory than any variance. */
    public LearningRate covarianceRate() {
        return new LearningRate(CovarianceTracker.defaultAlpha(assets));
    }
}
