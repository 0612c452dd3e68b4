/**
 * Walk-forward comparison of volatility models. Start with {@link voltrack.backtest.Backtest}; what it returns is in
 * {@link voltrack.backtest.result}.
 */
@NullMarked
package voltrack.backtest;

import org.jspecify.annotations.NullMarked;
