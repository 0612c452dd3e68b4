/** Value at risk and expected shortfall from any variance forecasts, and their backtests. */
@NullMarked
package voltrack.backtest.risk;

import org.jspecify.annotations.NullMarked;
