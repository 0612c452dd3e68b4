package voltrack.backtest.covariance;

import java.util.List;
import java.util.stream.IntStream;
import voltrack.backtest.result.RiskScore;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.core.series.ReturnSeries;

/** One model's view of a portfolio's risk, through time and tomorrow. Immutable. */
public final class PortfolioRisk {
    /**
     * One holding's part in tomorrow's volatility.
     *
     * @param series the holding
     * @param weight its weight w[i]
     * @param annualizedVolatility its own volatility
     * @param contribution w[i] (S w)[i] over the portfolio's volatility, annualized; these sum to that volatility
     * @param share the contribution as a share of their sum
     */
    public record Contribution(
            String series, double weight, double annualizedVolatility, double contribution, double share) {}

    private final ReturnSeries returns;
    private final double[] variances;
    private final List<RiskForecasts> risks;
    private final List<Contribution> contributions;
    private final List<String> absent;

    PortfolioRisk(
            ReturnSeries returns,
            double[] variances,
            List<RiskForecasts> risks,
            List<Contribution> contributions,
            List<String> absent) {
        this.returns = returns;
        this.variances = variances;
        this.risks = risks;
        this.contributions = List.copyOf(contributions);
        this.absent = List.copyOf(absent);
    }

    /** The weighted sum of log returns, in each forecast period in which a holding traded. */
    public ReturnSeries returns() {
        return returns;
    }

    /** A copy of the variance forecast for each of those returns and, last, for tomorrow's. */
    public double[] variances() {
        return variances.clone();
    }

    /** Value at risk and expected shortfall at each level, by the same steps, with their backtests. */
    public List<RiskForecasts> risks() {
        return risks;
    }

    /** The backtest of each level, under a model's name. */
    public List<RiskScore> scores(String model, boolean isChange) {
        int[] steps = IntStream.range(0, returns.size()).toArray();
        return risks.stream()
                .map(risk -> RiskScore.of(returns.name(), isChange, model, risk, steps, returns.times()::label))
                .toList();
    }

    /** Tomorrow's volatility. NaN if no holding is alive. */
    public double annualizedVolatility() {
        return returns.annualizedVolatility(variances[variances.length - 1], 1);
    }

    /** Tomorrow's volatility by holding. */
    public List<Contribution> contributions() {
        return contributions;
    }

    /** The holdings that are not alive, and so not in tomorrow's figures. */
    public List<String> absent() {
        return absent;
    }
}
