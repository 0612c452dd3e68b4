package voltrack.core.simulate;

import java.util.Objects;
import voltrack.core.spec.UsageException;

/**
 * A market of zero-mean log returns {@code volatility * sqrt(h) * z}. A series depends on the seed and its own index,
 * not on how many periods are drawn nor, unless the correlation is dynamic, on how many series there are.
 *
 * @param process how each series' relative variance h moves
 * @param volatility the typical standard deviation of one return, in decimals
 * @param nu the degrees of freedom of Student-t errors z, above 2; infinite for normal ones. Correlated series share
 *     their tail events, as in a multivariate t
 * @param correlation the correlation of z between series
 * @param series the number of series
 * @param seed fixes every draw
 */
public record Simulation(
        VarianceProcess process, double volatility, double nu, Correlation correlation, int series, long seed) {
    private static final int MOST_SERIES = 100_000;
    private static final int MOST_DYNAMIC_SERIES = 500;

    public Simulation {
        if (!(volatility >= 1e-12 && volatility <= 1e6)) {
            throw new UsageException("volatility must be in [1e-12, 1e6], got " + volatility);
        }
        if (!(nu > 2)) {
            throw new UsageException("nu must be above 2, got " + nu);
        }
        int most = correlation.isDynamic() ? MOST_DYNAMIC_SERIES : MOST_SERIES;
        if (series < 1 || series > most) {
            throw new UsageException("the number of series must be in [1, " + most + "]"
                    + (correlation.isDynamic() ? " under dcc" : "") + ", got " + series);
        }
    }

    /** One series with normal errors and a typical volatility of 1%. */
    public static Simulation of(VarianceProcess process, long seed) {
        return new Simulation(process, 0.01, Double.POSITIVE_INFINITY, Correlation.NONE, 1, seed);
    }

    /** The same market with Student-t errors. */
    public Simulation withStudentErrors(double degreesOfFreedom) {
        return new Simulation(process, volatility, degreesOfFreedom, correlation, series, seed);
    }

    /** The same market with {@code count} series. */
    public Simulation withSeries(int count, Correlation between) {
        return new Simulation(process, volatility, nu, between, count, seed);
    }

    /** All the series, before their first period. */
    public Market start() {
        return start(0, series);
    }

    /** The series from {@code from}, inclusive, to {@code to}, exclusive, with the values that they have among all. */
    public Market start(int from, int to) {
        Objects.checkFromToIndex(from, to, series);
        return correlation.isDynamic() ? new Market(this, 0, series) : new Market(this, from, to);
    }

    /** The first {@code periods} log returns, indexed by series and then by period. */
    public double[][] returns(int periods) {
        double[][] returns = new double[series][periods];
        Market market = start();
        for (int t = 0; t < periods; t++) {
            market.advance();
            for (int i = 0; i < series; i++) {
                returns[i][t] = market.logReturn(i);
            }
        }
        return returns;
    }
}
