/** The tables of a covariance backtest. */
@Internal
@NullMarked
package voltrack.reports.covariance;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
