/** Runs a recursive estimator over rows as they arrive, and carries its state from one run to the next. */
@NullMarked
package voltrack.backtest.track;

import org.jspecify.annotations.NullMarked;
