/** Runs a recursive estimator over rows as they arrive, and carries its state from one run to the next. */
@Internal
@NullMarked
package voltrack.backtest.track;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
