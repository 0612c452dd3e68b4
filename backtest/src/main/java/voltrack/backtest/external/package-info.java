/** Forecasts that were made elsewhere: reading them, and checking their dates and units against a series. */
@NullMarked
package voltrack.backtest.external;

import org.jspecify.annotations.NullMarked;
