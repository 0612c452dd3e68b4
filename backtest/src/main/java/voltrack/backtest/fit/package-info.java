/** One fit to a whole series, with standard errors and tests of its residuals. */
@Internal
@NullMarked
package voltrack.backtest.fit;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
