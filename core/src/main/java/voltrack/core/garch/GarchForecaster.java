package voltrack.core.garch;

import voltrack.core.model.ErrorDistribution;
import voltrack.core.model.Fit;
import voltrack.core.model.Forecaster;
import voltrack.core.series.Returns;

/** Runs a fitted model forward with its parameters held. */
final class GarchForecaster implements Forecaster {
    private final Specification model;
    private final double[] theta;
    private final Equation.Running running;
    private double lastReturn;

    GarchForecaster(Specification model, Fit fit, Returns window) {
        this.model = model;
        lastReturn = window.get(window.size() - 1);
        theta = model.restore(fit);
        running = model.equation.after(model, theta, fit, window);
    }

    @Override
    public double variance(int horizon) {
        if (horizon == 1) {
            return running.variance();
        }
        double[] steps = new double[horizon];
        running.forecast(steps);
        // Under an AR(1) mean, a shock also echoes through the later returns of the horizon.
        double echo = 0;
        double sum = 0;
        for (int k = horizon - 1; k >= 0; k--) {
            echo = 1 + model.mean.lagWeight(theta) * echo;
            sum += echo * echo * steps[k];
        }
        return sum;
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
        running.observe(logReturn - model.mean.after(theta, lastReturn));
        lastReturn = logReturn;
    }

    @Override
    public ErrorDistribution errors() {
        return model.density.errors(theta, model.shape);
    }
}
