package voltrack.core.garch;

import voltrack.core.model.ErrorDistribution;
import voltrack.core.model.Fit;
import voltrack.core.model.Forecaster;

/** Runs a fitted model forward with its parameters held. */
final class GarchForecaster implements Forecaster {
    private final Specification model;
    private final double[] theta;
    private double variance;
    private double lastReturn;
    private double downsideShare = Double.NaN;

    GarchForecaster(Specification model, Fit fit, double lastReturn) {
        this.model = model;
        this.lastReturn = lastReturn;
        theta = model.restore(fit);
        if (fit.status() == Fit.Status.STALLED) {
            model.recursion.steady(theta, model.omega);
        }
        variance = fit.nextVariance();
    }

    @Override
    public double variance(int horizon) {
        if (horizon == 1) {
            return variance;
        }
        double[] steps = new double[horizon];
        model.recursion.forecast(theta, model.omega, model.recursion.state(variance), this::downsideShare, steps);
        // Under an AR(1) mean, a shock also echoes through the later returns of the horizon.
        double echo = 0;
        double sum = 0;
        for (int k = horizon - 1; k >= 0; k--) {
            echo = 1 + model.mean.lagWeight(theta) * echo;
            sum += echo * echo * steps[k];
        }
        return sum;
    }

    private double downsideShare() {
        if (Double.isNaN(downsideShare)) {
            downsideShare = model.density.downsideShare(theta, model.beta + 1);
        }
        return downsideShare;
    }

    @Override
    public double mean(int horizon) {
        double expected = lastReturn;
        double sum = 0;
        for (int k = 0; k < horizon; k++) {
            expected = model.mean.after(theta, expected);
            sum += expected;
        }
        return sum;
    }

    @Override
    public void observe(double logReturn) {
        Recursion recursion = model.recursion;
        double residual = logReturn - model.mean.after(theta, lastReturn);
        variance = recursion.variance(recursion.next(theta, model.omega, recursion.state(variance), residual));
        lastReturn = logReturn;
    }

    @Override
    public ErrorDistribution errors() {
        return model.density.errors(theta, model.beta + 1);
    }
}
