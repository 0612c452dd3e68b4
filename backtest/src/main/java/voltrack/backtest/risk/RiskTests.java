package voltrack.backtest.risk;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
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
 * @param verdicts the outcome of each of {@link RiskTest#all}
 * @param independence tests whether a breach makes the next more likely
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
        List<Verdict> verdicts,
        Verdict independence,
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
        int[] separate = horizon == 1 ? steps : new int[steps.length];
        int[] times = new int[16];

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
                }
                times[count++] = n;
            }
            if (horizon > 1) {
                separate[n] = step;
            }
            n++;
            nextSeparate = step + horizon;
        }
        Breaches breaches = new Breaches(risk, separate, n, Arrays.copyOf(times, count));
        return new RiskTests(
                risk.level(),
                n,
                count,
                RiskTest.all().stream().map(test -> test.method.apply(breaches)).toList(),
                breaches.independence(),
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

    /** The outcome of one test. */
    public Verdict verdict(RiskTest test) {
        return verdicts.get(RiskTest.all().indexOf(test));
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
