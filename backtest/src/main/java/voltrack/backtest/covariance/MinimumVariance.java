package voltrack.backtest.covariance;

import voltrack.core.covariance.Covariance;

/** The running record of the portfolio that each forecast says has the least variance. */
final class MinimumVariance {
    private final int assets;
    private double[] held = new double[0];
    private double squaredReturns;
    private int returnCount;
    private double traded;
    private int tradeCount;

    MinimumVariance(int assets) {
        this.assets = assets;
    }

    /** Rebalances and, if {@code earns}, records the return of the best portfolio of the assets that have one. */
    void add(Covariance forecast, int[] alive, double[] returns, boolean earns) {
        double[] weights = forecast.minimumVarianceWeights();
        rebalance(alive, weights);
        if (!earns) {
            return;
        }
        if (ScoredRows.count(returns) < returns.length) {
            weights = forecast.minimumVarianceWeights(returns);
        }
        double earned = 0;
        for (int i = 0; i < weights.length; i++) {
            earned += Double.isNaN(returns[i]) ? 0 : weights[i] * returns[i];
        }
        squaredReturns += earned * earned;
        returnCount++;
    }

    private void rebalance(int[] alive, double[] weights) {
        double[] next = new double[assets];
        for (int i = 0; i < alive.length; i++) {
            next[alive[i]] = weights[i];
        }
        for (int asset = 0; asset < held.length; asset++) {
            traded += Math.abs(next[asset] - held[asset]);
        }
        tradeCount += held.length == 0 ? 0 : 1;
        held = next;
    }

    double meanSquaredReturn() {
        return squaredReturns / returnCount;
    }

    double turnover() {
        return traded / tradeCount;
    }
}
