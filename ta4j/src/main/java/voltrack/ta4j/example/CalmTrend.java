package voltrack.ta4j.example;

import java.nio.file.Path;
import java.util.Locale;
import org.ta4j.core.BarSeries;
import org.ta4j.core.BaseStrategy;
import org.ta4j.core.Indicator;
import org.ta4j.core.Rule;
import org.ta4j.core.TradingRecord;
import org.ta4j.core.backtest.BarSeriesManager;
import org.ta4j.core.criteria.pnl.ReturnCriterion;
import org.ta4j.core.indicators.SMAIndicator;
import org.ta4j.core.indicators.helpers.ClosePriceIndicator;
import org.ta4j.core.num.Num;
import org.ta4j.core.rules.OverIndicatorRule;
import org.ta4j.core.rules.UnderIndicatorRule;
import voltrack.core.series.ReturnSeries;
import voltrack.data.Dataset;
import voltrack.ta4j.Bars;
import voltrack.ta4j.VolatilityIndicator;

/** Holds an instrument while it is above its 100-day average and GARCH expects a yearly volatility under 10%. */
public final class CalmTrend {
    private static final int WINDOW = 500;

    private CalmTrend() {}

    /** Trades the first series of the given file, or of the example data. */
    public static void main(String[] args) {
        ReturnSeries returns = Dataset.read(Path.of(args.length > 0 ? args[0] : "examples/ecb-fx.csv"))
                .series()
                .get(0);
        BarSeries bars = Bars.toBars(returns, 100);
        TradingRecord trades = trade(bars, 0.10 / Math.sqrt(returns.periodsPerYear()));
        System.out.printf(
                Locale.ROOT,
                "%s: %d positions turned 1 into %.3f, before costs%n",
                bars.getName(),
                trades.getPositionCount(),
                new ReturnCriterion().calculate(bars, trades).doubleValue());
    }

    /** Runs the strategy with a limit on the volatility of one bar. */
    public static TradingRecord trade(BarSeries bars, double limit) {
        Indicator<Num> close = new ClosePriceIndicator(bars);
        Indicator<Num> volatility = new VolatilityIndicator(bars, "garch", WINDOW);
        Rule hold = new OverIndicatorRule(close, new SMAIndicator(close, 100))
                .and(new UnderIndicatorRule(volatility, limit));
        return new BarSeriesManager(bars).run(new BaseStrategy(hold, hold.negation(), volatility.getUnstableBars()));
    }
}
