/** From a backtest's results to its output folder and its terminal tables. */
@NullMarked
package voltrack.reports.backtest;

import org.jspecify.annotations.NullMarked;
