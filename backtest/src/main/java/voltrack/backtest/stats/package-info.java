/** Losses, and tests that compare forecasts, over plain arrays. */
@NullMarked
package voltrack.backtest.stats;

import org.jspecify.annotations.NullMarked;
