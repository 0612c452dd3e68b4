package voltrack.core.covariance;

import java.util.List;

/** Engle's recursion Q = (1 - a - b) target + a z z' + b Q, for returns z divided by their standard deviations. */
final class DccFilter {
    private final Gaps gaps;
    private Symmetric target;
    private Factored matrix;
    private DccParameters parameters;

    /** Starts at the target. */
    DccFilter(Panel panel, Symmetric target, DccParameters parameters) {
        gaps = new Gaps(panel);
        this.target = target;
        this.parameters = parameters;
        matrix = new Factored(target.copy());
    }

    /** Twice the negative log-likelihood of a window, less constants, with each row's deviations given. */
    static double loss(Panel past, double[][] deviations, Symmetric target, DccParameters parameters) {
        DccFilter filter = new DccFilter(past, target, parameters);
        int[] assets = past.alive();
        double loss = 0;
        for (int t = 0, row = past.rows() - deviations.length; t < deviations.length; t++, row++) {
            loss += filter.forecast(deviations[t]).qlike(past.synchronous(row, assets));
            filter.observe(past, row, assets, deviations[t]);
        }
        return loss;
    }

    DccParameters parameters() {
        return parameters;
    }

    /** Goes on from the current Q with new estimates. */
    void refit(Symmetric newTarget, DccParameters newParameters) {
        target = newTarget;
        parameters = newParameters;
        if (parameters.equals(DccParameters.CONSTANT)) {
            matrix = new Factored(target.copy());
        }
    }

    void carry(Roster.Change change) {
        target = change.correlation(target);
        matrix = new Factored(change.correlation(matrix.matrix()));
    }

    Covariance forecast(double[] deviations) {
        return Covariance.withDeviations(matrix, deviations);
    }

    void observe(Panel panel, int row, int[] assets, double[] deviations) {
        if (!parameters.equals(DccParameters.CONSTANT)) {
            List<double[]> vectors = gaps.complete(matrix, panel, row, assets, deviations);
            matrix.blend(parameters.b(), 1 - parameters.a() - parameters.b(), target);
            matrix.update(1, parameters.a(), vectors);
        }
    }
}
