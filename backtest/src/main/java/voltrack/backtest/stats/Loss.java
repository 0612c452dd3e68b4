package voltrack.backtest.stats;

/** How far a variance forecast {@code h} lies from a measure {@code v} of the variance that followed. */
public enum Loss {
    /** {@code ln h + v / h}, which stays finite on a zero return. */
    QLIKE,
    /** {@code (v - h)^2}. */
    MSE;

    /** The loss of one forecast. */
    public double of(double forecast, double realized) {
        return this == QLIKE ? Math.log(forecast) + realized / forecast : (realized - forecast) * (realized - forecast);
    }

    /** The loss of each forecast that has a realized value; there may be more forecasts. */
    public double[] of(double[] forecasts, double[] realized) {
        double[] losses = new double[realized.length];
        for (int t = 0; t < losses.length; t++) {
            losses[t] = of(forecasts[t], realized[t]);
        }
        return losses;
    }
}
