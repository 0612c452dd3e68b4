package voltrack.core.recursive;

/**
 * The running estimate of {@code r[t] = mu + phi r[t-1] + e[t]}, by (4.12) on rows divided by a tracked scale. The
 * score bounds the pull of an outlying return, and the scale, which has seen the lag, that of an outlying lag.
 */
final class MeanEstimate implements Resumable {
    private static final double NU = 5;
    /** The weight of the start, a zero mean, in observations. It damps the early swings of Remark 4.4. */
    private static final double PRIOR = 100;

    private static final double MOST_PHI = 0.95;
    private static final Procedure PROCEDURE = Regression.likelihoodFromStart(ErrorScore.studentT(NU), PRIOR)
            .projected(theta -> {
                if (theta.length > 1) {
                    theta[1] = Math.max(-MOST_PHI, Math.min(MOST_PHI, theta[1]));
                }
            });

    /** The unit of mu, so that the recursion is the same at every scale. */
    private final double unit;

    private final TrackedVariance variance;
    private final Recursion recursion;
    private final double[] row;
    private double last;

    MeanEstimate(boolean autoregressive, double seedVariance) {
        unit = scaleOf(seedVariance);
        variance = new TrackedVariance(seedVariance);
        recursion = PROCEDURE.start(new double[autoregressive ? 2 : 1]);
        row = new double[recursion.dimension() + 1];
    }

    private static double scaleOf(double variance) {
        return Math.sqrt(variance * (NU - 2) / NU);
    }

    double phi() {
        return recursion.dimension() > 1 ? recursion.estimate(1) : 0;
    }

    /** The expected sum of the next {@code horizon} returns. */
    double mean(int horizon) {
        double sum = 0;
        double expected = last;
        for (int k = 0; k < horizon; k++) {
            expected = unit * recursion.estimate(0) + phi() * expected;
            sum += expected;
        }
        return sum;
    }

    /** Learns from a return, and gives its forecast error. A zero stays zero, so that a stale price looks stale. */
    double observe(double logReturn) {
        double error = logReturn == 0 ? 0 : logReturn - mean(1);
        double scale = scaleOf(variance.value());
        row[0] = logReturn / scale;
        row[1] = unit / scale;
        if (row.length > 2) {
            row[2] = last / scale;
        }
        recursion.observe(row);
        variance.update(logReturn * logReturn, LearningRate.RISKMETRICS.alpha());
        last = logReturn;
        return error;
    }

    @Override
    public void exchange(State state) {
        last = state.exchange(last);
        variance.exchange(state);
        recursion.exchange(state);
    }
}
