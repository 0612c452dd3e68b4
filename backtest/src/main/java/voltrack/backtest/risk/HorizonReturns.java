package voltrack.backtest.risk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import voltrack.backtest.stats.Sums;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Scheme;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;

/**
 * Turns variance forecasts for one series and horizon into value at risk and expected shortfall. Immutable.
 *
 * <p>Forecasts are given by step: step {@code i} has seen the first {@code window + i} returns, and the last has seen
 * them all. A variance of NaN stands for no forecast.
 */
public final class HorizonReturns {
    /** The pool of residuals is long enough to hold about this many separate tail events. */
    private static final int TAIL_EVENTS = 10;
    /** The weight of the first window's mean square in the plain filter, which keeps it from collapsing. */
    private static final double ANCHOR = 0.1;

    private final int window;
    private final int horizon;
    private final double[] periodReturns;
    private final double[] plainResiduals;

    /** The horizon may not exceed the window, nor the window the series. */
    public HorizonReturns(Returns returns, int window, int horizon) {
        if (horizon < 1 || horizon > window || window > returns.size()) {
            throw new IllegalArgumentException("need 1 <= horizon <= window <= returns, got " + horizon + ", " + window
                    + " and " + returns.size());
        }
        this.window = window;
        this.horizon = horizon;
        periodReturns = Sums.ofRuns(returns.toArray(), horizon);
        plainResiduals = new double[periodReturns.length];
        double anchor = Math.max(returns.slice(0, window).meanSquare(), Double.MIN_NORMAL);
        double tracked = anchor;
        for (int t = 0; t < plainResiduals.length; t++) {
            plainResiduals[t] = periodReturns[t] / Math.sqrt(horizon * Scheme.step(tracked, anchor, ANCHOR));
            tracked = Scheme.step(tracked, returns.get(t) * returns.get(t), LearningRate.RISKMETRICS.alpha());
        }
    }

    /**
     * Returns a confidence level, such as 0.99.
     *
     * @throws UsageException if it is out of range
     */
    public static double checkLevel(double level) {
        if (!(level >= 0.8 && level <= 0.9999)) {
            throw new UsageException("a level must be from 0.8 to 0.9999, such as 0.99, got " + level);
        }
        return level;
    }

    /** The log return over the horizon that follows a step. */
    public double realizedReturn(int step) {
        return periodReturns[window + step];
    }

    /**
     * Filtered historical simulation, one result for each level. The pool at each step holds the latest returns over
     * the horizon that have ended, less their forecast mean and divided by their forecast volatility. Where there was
     * no forecast, as in the first window, a plain tracker gives that volatility.
     */
    public List<RiskForecasts> filtered(double[] variances, double[] means, List<Double> levels) {
        double[] volatilities = volatilities(variances);
        double[] residuals = plainResiduals.clone();
        for (int step = 0; window + step < residuals.length; step++) {
            if (volatilities[step] > 0) {
                residuals[window + step] = (realizedReturn(step) - means[step]) / volatilities[step];
            }
        }
        List<RiskForecasts> results = new ArrayList<>();
        for (double level : levels) {
            double probability = 1 - checkLevel(level);
            int pool = Math.max(window, (int) Math.rint(TAIL_EVENTS * horizon / probability));
            int known = window - horizon + 1;
            SlidingTail tail = new SlidingTail(residuals, probability, pool, known);
            double[] valuesAtRisk = new double[variances.length];
            double[] shortfalls = new double[variances.length];
            for (int step = 0; step < variances.length; ) {
                double quantile = tail.quantile();
                double tailMean = tail.tailMean();
                int until = step == variances.length - 1 ? step + 1 : tail.advance(residuals.length) - known;
                for (; step < until; step++) {
                    valuesAtRisk[step] = loss(means[step], volatilities[step], quantile);
                    shortfalls[step] = loss(means[step], volatilities[step], tailMean);
                }
            }
            results.add(new RiskForecasts(this, level, valuesAtRisk, shortfalls));
        }
        return List.copyOf(results);
    }

    /** From each step's own error distribution, whose shape is taken to hold at any horizon. */
    public List<RiskForecasts> parametric(
            double[] variances, double[] means, IntFunction<ErrorDistribution> errors, List<Double> levels) {
        double[] volatilities = volatilities(variances);
        List<RiskForecasts> results = new ArrayList<>();
        for (double level : levels) {
            double probability = 1 - checkLevel(level);
            double[] valuesAtRisk = new double[variances.length];
            double[] shortfalls = new double[variances.length];
            ErrorDistribution previous = null;
            double quantile = 0;
            double tailMean = 0;
            for (int step = 0; step < variances.length; step++) {
                ErrorDistribution current = errors.apply(step);
                if (!current.equals(previous)) {
                    quantile = current.quantile(probability);
                    tailMean = current.tailMean(probability);
                    previous = current;
                }
                valuesAtRisk[step] = loss(means[step], volatilities[step], quantile);
                shortfalls[step] = loss(means[step], volatilities[step], tailMean);
            }
            results.add(new RiskForecasts(this, level, valuesAtRisk, shortfalls));
        }
        return List.copyOf(results);
    }

    /** Forecasts that were made elsewhere, by step. A shortfall may be NaN. */
    public RiskForecasts given(double level, double[] valuesAtRisk, double[] shortfalls) {
        if (valuesAtRisk.length != scored() + horizon || shortfalls.length != valuesAtRisk.length) {
            throw new IllegalArgumentException("need " + (scored() + horizon) + " forecasts of each");
        }
        return new RiskForecasts(this, checkLevel(level), valuesAtRisk.clone(), shortfalls.clone());
    }

    private static double loss(double mean, double volatility, double residual) {
        return 0 - (mean + volatility * residual); // Negation would turn 0 into -0.
    }

    private double[] volatilities(double[] variances) {
        int steps = scored() + horizon;
        if (variances.length != steps) {
            throw new IllegalArgumentException("need " + steps + " forecasts, got " + variances.length);
        }
        double[] volatilities = new double[steps];
        for (int step = 0; step < steps; step++) {
            volatilities[step] = Math.sqrt(variances[step]);
        }
        return volatilities;
    }

    int horizon() {
        return horizon;
    }

    /** The number of steps whose return is known. */
    int scored() {
        return periodReturns.length - window;
    }
}
