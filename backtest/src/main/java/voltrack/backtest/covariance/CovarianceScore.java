package voltrack.backtest.covariance;

import voltrack.backtest.stats.DieboldMariano;

/**
 * One model's standing among the others, by QLIKE.
 *
 * @param run its forecasts and losses
 * @param againstBest the test against the model with the lowest mean loss
 * @param mcsP its p-value in the Model Confidence Set
 */
public record CovarianceScore(CovarianceRun run, DieboldMariano againstBest, double mcsP) {}
