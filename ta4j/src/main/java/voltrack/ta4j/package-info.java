/** Adapters to ta4j: bar series as return series and back, and any volatility model as an indicator. */
@NullMarked
package voltrack.ta4j;

import org.jspecify.annotations.NullMarked;
