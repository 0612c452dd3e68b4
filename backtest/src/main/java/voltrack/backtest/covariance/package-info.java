/** The walk-forward comparison of covariance models. Start at {@link voltrack.backtest.covariance.CovarianceBacktest}. */
@NullMarked
package voltrack.backtest.covariance;

import org.jspecify.annotations.NullMarked;
