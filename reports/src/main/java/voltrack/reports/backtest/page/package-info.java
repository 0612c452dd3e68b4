/**
 * The backtest's {@code report.html}. Each series is reduced to a {@link voltrack.reports.backtest.page.SeriesDigest}
 * where it was computed, and a {@link voltrack.reports.backtest.page.BacktestReport} collects them into a page.
 */
@NullMarked
package voltrack.reports.backtest.page;

import org.jspecify.annotations.NullMarked;
