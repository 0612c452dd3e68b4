/** What a user asked of a backtest, on the command line or in a job file. */
@NullMarked
package voltrack.backtest.request;

import org.jspecify.annotations.NullMarked;
