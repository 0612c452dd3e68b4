/** One model over one series, a period at a time: each forecast is recorded before its return is revealed. */
@NullMarked
package voltrack.backtest.walk;

import org.jspecify.annotations.NullMarked;
