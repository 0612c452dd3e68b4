/** Takes a job's files to its series, and has each evaluated on this machine or on a cluster. */
@NullMarked
package voltrack.backtest.engine;

import org.jspecify.annotations.NullMarked;
