/** The learning rate that a set of series calls for, with the evidence for it out of sample and its cost in VaR. */
@NullMarked
package voltrack.backtest.size;

import org.jspecify.annotations.NullMarked;
