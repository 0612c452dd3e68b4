/** The numerical experiments of the two papers, each with what theory expects of it. */
@NullMarked
package voltrack.backtest.reproduce;

import org.jspecify.annotations.NullMarked;
