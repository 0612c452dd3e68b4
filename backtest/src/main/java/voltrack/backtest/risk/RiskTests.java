package voltrack.backtest.risk;

import java.io.Serializable;
import java.util.Arrays;
import voltrack.backtest.stats.Verdict;

/**
 * The backtests of one model's value at risk and expected shortfall.
 *
 * <p>Overlapping returns breach together, which would invalidate every test. Counts and tests therefore use the first
 * forecast and then each that begins after the previous one ends. The means use all forecasts.
 *
 * @param level the confidence level, such as 0.99
 * @param n the number of separate periods tested
 * @param breaches how many of them lost more than the value at risk
 * @param kupiec tests the breach rate
 * @param independence tests whether a breach makes the next more likely
 * @param dynamicQuantile tests whether recent breaches or the value at risk predict a breach
 * @param acerbiSzekely tests whether the expected shortfall is too small
 * @param recentBreaches the breaches in the latest {@link #recentPeriods}
 * @param quantileLoss the mean of {@code (p - breach) (return + VaR)}, with {@code p = 1 - level}: lower is better
 * @param meanValueAtRisk the mean value at risk
 * @param meanExpectedShortfall the mean expected shortfall
 * @param trackedBreachRate the latest rate of the tracker of {@link RiskForecasts#breachRates}
 */
public record RiskTests(
        double level,
        int n,
        int breaches,
        Verdict kupiec,
        Verdict independence,
        Verdict dynamicQuantile,
        Verdict acerbiSzekely,
        int recentBreaches,
        double quantileLoss,
        double meanValueAtRisk,
        double meanExpectedShortfall,
        double trackedBreachRate)
        implements Serializable {

    static RiskTests of(RiskForecasts risk, int[] steps) {
        if (steps.length == 0) {
            throw new IllegalArgumentException("need at least one scored forecast");
        }
        double probability = 1 - risk.level();
        int horizon = risk.horizon();
        double[] tested = new double[Math.max(0, steps.length - Breaches.LAGS)];
        int[] times = new int[16];
        double[] ratios = new double[times.length];
        int n = 0;
        int count = 0;
        int nextSeparate = 0;
        double rate = probability;
        double loss = 0;
        double valuesAtRisk = 0;
        double shortfalls = 0;
        for (int step : steps) {
            double margin = risk.realizedReturn(step) + risk.valueAtRisk(step);
            loss += (margin < 0 ? probability - 1 : probability) * margin;
            rate = risk.track(rate, margin < 0);
            valuesAtRisk += risk.valueAtRisk(step);
            shortfalls += risk.expectedShortfall(step);
            if (step < nextSeparate) {
                continue;
            }
            if (margin < 0) {
                if (count == times.length) {
                    times = Arrays.copyOf(times, 2 * count);
                    ratios = Arrays.copyOf(ratios, 2 * count);
                }
                times[count] = n;
                ratios[count++] = -risk.realizedReturn(step) / risk.expectedShortfall(step);
            }
            if (n >= Breaches.LAGS) {
                tested[n - Breaches.LAGS] = risk.valueAtRisk(step);
            }
            n++;
            nextSeparate = step + horizon;
        }
        Breaches breaches = new Breaches(n, Arrays.copyOf(times, count), probability);
        return new RiskTests(
                risk.level(),
                n,
                count,
                breaches.kupiec(),
                breaches.independence(),
                breaches.dynamicQuantile(
                        n == steps.length ? tested : Arrays.copyOf(tested, Math.max(0, n - Breaches.LAGS))),
                AcerbiSzekely.test(Arrays.copyOf(ratios, count), n, probability),
                breaches.since(n - BaselZone.PERIODS),
                loss / steps.length,
                valuesAtRisk / steps.length,
                shortfalls / steps.length,
                rate);
    }

    /** The number of breaches that the level calls for. */
    public double expectedBreaches() {
        return n * (1 - level);
    }

    /** Christoffersen's test of conditional coverage: the rate and independence together. */
    public Verdict christoffersen() {
        return Verdict.chiSquared(kupiec.statistic() + independence.statistic(), 2);
    }

    /** The number of latest periods that {@link #zone} looks at: 250, or all if there are fewer. */
    public int recentPeriods() {
        return Math.min(n, BaselZone.PERIODS);
    }

    /** The Basel zone of the latest periods. */
    public BaselZone zone() {
        return BaselZone.of(recentBreaches, recentPeriods(), level);
    }

    /** The zone by the same rule over all periods. */
    public BaselZone overallZone() {
        return BaselZone.of(breaches, n, level);
    }
}
