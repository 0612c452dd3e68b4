/** One fit to a whole series, with standard errors and tests of its residuals. */
@NullMarked
package voltrack.backtest.fit;

import org.jspecify.annotations.NullMarked;
