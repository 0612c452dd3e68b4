/** What a nightly job remembers between runs: fits that need not be repeated, and what it last published. */
@Internal
@NullMarked
package voltrack.backtest.job;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
