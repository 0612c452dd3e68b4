package voltrack.backtest.risk;

import java.util.Arrays;
import voltrack.backtest.stats.Sums;
import voltrack.backtest.stats.Verdict;

/** Which of a run of separate periods breached the value at risk: what a {@link RiskTest} examines. */
public final class Breaches {
    private static final int LAGS = 4;
    private static final double RANK_TOLERANCE = 1e-10;

    private final RiskForecasts risk;
    private final int[] steps;
    private final int periods;
    private final int[] times;
    private final double probability;

    /** The first {@code periods} steps are the separate ones. The times increase, and are places among those. */
    Breaches(RiskForecasts risk, int[] steps, int periods, int[] times) {
        this.risk = risk;
        this.steps = steps;
        this.periods = periods;
        this.times = times;
        probability = 1 - risk.level();
    }

    /** The number of periods. */
    public int periods() {
        return periods;
    }

    /** The periods, counted from 0, in which there was a breach. */
    public int[] times() {
        return times.clone();
    }

    /** The chance of a breach that the level calls for. */
    public double probability() {
        return probability;
    }

    /** A period's value at risk. */
    public double valueAtRisk(int period) {
        return risk.valueAtRisk(steps[period]);
    }

    /** A period's expected shortfall; NaN if the model has none. */
    public double expectedShortfall(int period) {
        return risk.expectedShortfall(steps[period]);
    }

    /** What was lost in a period. */
    public double loss(int period) {
        return -risk.realizedReturn(steps[period]);
    }

    /** The number of breaches at or after {@code time}. */
    int since(int time) {
        int at = Arrays.binarySearch(times, time);
        return times.length - (at < 0 ? -at - 1 : at);
    }

    /** Kupiec's (1995) likelihood ratio for the breach rate. */
    Verdict kupiec() {
        return Verdict.chiSquared(deviance(times.length, periods, probability), 1);
    }

    /** Christoffersen's (1998) likelihood ratio for independence, against a first-order Markov chain. */
    Verdict independence() {
        int repeats = 0;
        for (int k = 1; k < times.length; k++) {
            repeats += times[k] == times[k - 1] + 1 ? 1 : 0;
        }
        int transitions = periods - 1;
        int intoBreach = since(1);
        int fromBreach = times.length - since(transitions);
        double pooled = (double) intoBreach / transitions;
        return Verdict.chiSquared(
                deviance(repeats, fromBreach, pooled)
                        + deviance(intoBreach - repeats, transitions - fromBreach, pooled),
                1);
    }

    /** Twice the log-likelihood of the observed rate less that of {@code rate}, in logs so that nothing underflows. */
    private static double deviance(int hits, int trials, double rate) {
        return 2 * (logRatio(hits, trials * rate) + logRatio(trials - hits, trials * (1 - rate)));
    }

    private static double logRatio(int observed, double expected) {
        return observed == 0 ? 0 : observed * Math.log(observed / expected);
    }

    /**
     * Engle and Manganelli's (2004) dynamic quantile test: breaches less their probability, regressed on a constant,
     * four of their own lags and the value at risk. The degrees of freedom are the rank of those regressors.
     */
    Verdict dynamicQuantile() {
        int rows = periods - LAGS;
        if (rows <= LAGS + 2) {
            return Verdict.UNDEFINED;
        }
        double[] x = new double[rows];
        for (int t = 0; t < rows; t++) {
            x[t] = valueAtRisk(t + LAGS);
        }
        double mean = Sums.center(x);
        double spread = Sums.ofProducts(x, x);
        double scale = 1 / Math.sqrt(Math.max(spread / rows + mean * mean, Double.MIN_NORMAL));
        // Columns 0 to LAGS are the breach and its lags. They are nearly all zeros, so only breaches are visited.
        int one = LAGS + 1;
        int level = LAGS + 2;
        double[][] moments = new double[level + 1][level + 1];
        moments[one][one] = rows;
        moments[level][level] = spread * scale * scale;
        for (int k = 0; k < times.length; k++) {
            int time = times[k];
            for (int lag = Math.max(0, LAGS - time); lag <= LAGS && time + lag < periods; lag++) {
                moments[lag][lag]++;
                for (int later = k + 1; later < times.length && times[later] <= time + lag; later++) {
                    int other = time + lag - times[later];
                    moments[other][lag] = ++moments[lag][other];
                }
                moments[one][lag] = ++moments[lag][one];
                moments[lag][level] += x[time + lag - LAGS] * scale;
                moments[level][lag] = moments[lag][level];
            }
        }
        for (int j = 1; j <= level; j++) {
            moments[j][0] -= probability * moments[j][one];
        }
        return regress(moments, RANK_TOLERANCE * rows);
    }

    /**
     * Eliminates the regressors one by one from their moments, whose column 0 is the response. One that adds no more
     * than {@code negligible} to the earlier ones is left out. A library's SVD gives the same, but compiling it took
     * half of the JIT's time in a backtest.
     */
    private Verdict regress(double[][] moments, double negligible) {
        double explained = 0;
        int rank = 0;
        for (int j = 1; j < moments.length; j++) {
            double[] pivot = moments[j];
            if (pivot[j] > negligible) {
                explained += pivot[0] * pivot[0] / pivot[j];
                rank++;
                for (int i = j + 1; i < moments.length; i++) {
                    subtract(moments[i], pivot, moments[i][j] / pivot[j]);
                }
            }
        }
        return Verdict.chiSquared(explained / (probability * (1 - probability)), rank);
    }

    private static void subtract(double[] row, double[] other, double times) {
        for (int k = 0; k < row.length; k++) {
            row[k] -= times * other[k];
        }
    }
}
