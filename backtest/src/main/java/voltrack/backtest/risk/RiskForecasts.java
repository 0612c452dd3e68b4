package voltrack.backtest.risk;

import java.util.stream.IntStream;
import voltrack.core.recursive.Scheme;

/**
 * One model's value at risk and expected shortfall at one level and horizon, by step. Immutable. Both are losses in
 * decimal log returns, so they are normally positive.
 */
public final class RiskForecasts {
    /** The breach tracker remembers about this many expected breaches. */
    private static final double REMEMBERED_BREACHES = 2.5;

    private final HorizonReturns source;
    private final double level;
    private final double breachAlpha;
    private final double[] valuesAtRisk;
    private final double[] shortfalls;

    RiskForecasts(HorizonReturns source, double level, double[] valuesAtRisk, double[] shortfalls) {
        this.source = source;
        this.level = level;
        breachAlpha = (1 - level) / (REMEMBERED_BREACHES * source.horizon());
        this.valuesAtRisk = valuesAtRisk;
        this.shortfalls = shortfalls;
    }

    /** The confidence level, such as 0.99. */
    public double level() {
        return level;
    }

    /** The number of periods that each forecast covers. */
    public int horizon() {
        return source.horizon();
    }

    /** The number of steps, tomorrow's included. */
    public int size() {
        return valuesAtRisk.length;
    }

    /** The number of steps, from 0, whose return is known. */
    public int scored() {
        return Math.max(0, source.scored());
    }

    /** The loss that should be exceeded with probability {@code 1 - level}. */
    public double valueAtRisk(int step) {
        return valuesAtRisk[step];
    }

    /** The expected loss, given that it exceeds the value at risk. */
    public double expectedShortfall(int step) {
        return shortfalls[step];
    }

    /** The log return that followed a scored step. */
    public double realizedReturn(int step) {
        return source.realizedReturn(step);
    }

    /** Whether the loss that followed a scored step exceeded its value at risk. */
    public boolean isBreach(int step) {
        return -realizedReturn(step) > valuesAtRisk[step];
    }

    /**
     * The Bernoulli tracker's breach rate after each scored step. It starts at {@code p = 1 - level}, and its learning
     * rate is {@code p / (2.5 horizon)}: 1/250 for one day at 99%.
     */
    public double[] breachRates() {
        double[] rates = new double[scored()];
        double rate = 1 - level;
        for (int step = 0; step < rates.length; step++) {
            rate = Double.isNaN(valuesAtRisk[step]) ? rate : track(rate, isBreach(step));
            rates[step] = rate;
        }
        return rates;
    }

    double track(double breachRate, boolean breach) {
        return Scheme.step(breachRate, breach ? 1 : 0, breachAlpha);
    }

    /** Backtests every scored step. */
    public RiskTests test() {
        return test(IntStream.range(0, scored()).toArray());
    }

    /** Backtests the given scored steps, which must increase. */
    public RiskTests test(int[] steps) {
        return RiskTests.of(this, steps);
    }
}
