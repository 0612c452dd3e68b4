/**
 * What a backtest finds, as immutable values. A {@link voltrack.backtest.result.SeriesResult} holds every forecast of
 * one series; its {@link voltrack.backtest.result.SeriesSummary} is small enough to keep for thousands.
 */
@NullMarked
package voltrack.backtest.result;

import org.jspecify.annotations.NullMarked;
