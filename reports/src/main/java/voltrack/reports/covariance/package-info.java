/** The tables of a covariance backtest. */
@NullMarked
package voltrack.reports.covariance;

import org.jspecify.annotations.NullMarked;
