package voltrack.core.tracker;

import voltrack.core.internal.Observations;
import voltrack.core.model.Forecaster;
import voltrack.core.recursive.Procedure;
import voltrack.core.recursive.Recursion;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.spec.Internal;

/** A running {@link OnlineGarch}, with its current parameters. */
@Internal
public final class OnlineGarchForecaster implements Forecaster, Resumable {
    private static final int OMEGA = 0;
    private static final int ALPHA = 1;
    private static final int BETA = 2;
    private static final int SIZE = 3;
    private static final double[] START = {0.03, 0.07, 0.9};
    /** The prior's information on each parameter: standard deviations of 0.01, 0.016 and 0.022. */
    private static final double[] PRIOR = {11_000, 4000, 2000};

    private static final double MOST_SURPRISE = 36;

    private final double fading;
    private final long seedWeight;
    private final Recursion parameters;
    private final TrackedVariance level;
    private final TrackedVariance variance;
    /** The derivative of the variance by each parameter. */
    private final double[] slope = new double[SIZE];
    /** The slope over the variance, followed by {@code r^2 / h}. */
    private final double[] row = new double[SIZE + 1];

    OnlineGarchForecaster(double fading, double seed, long seedWeight) {
        this.fading = fading;
        this.seedWeight = seedWeight;
        level = new TrackedVariance(seed);
        variance = new TrackedVariance(seed);
        parameters = Procedure.of(OnlineGarchForecaster::score, (theta, x, gamma) -> inform(fading, x, gamma))
                .projected(OnlineGarchForecaster::constrain)
                .start(START);
    }

    private static void score(long t, double[] theta, double[] x, double[] psi) {
        for (int i = 0; i < theta.length; i++) {
            psi[i] = 0.5 * x[i] * (x[SIZE] - 1);
        }
    }

    private static void inform(double fading, double[] x, double[] gamma) {
        double towardPrior = gamma[0] == 0 ? 1 : fading;
        for (int i = 0; i < SIZE; i++) {
            for (int j = 0; j < SIZE; j++) {
                int k = i * SIZE + j;
                gamma[k] += towardPrior * ((i == j ? PRIOR[i] : 0) - gamma[k]) + 0.5 * x[i] * x[j];
            }
        }
    }

    /** Strictly inside the constraints, where the variance stays positive and its slopes stay bounded. */
    private static void constrain(double[] theta) {
        theta[OMEGA] = Math.max(theta[OMEGA], 0.001);
        theta[ALPHA] = Math.max(0.005, Math.min(theta[ALPHA], 0.5));
        theta[BETA] = Math.max(0, Math.min(theta[BETA], 0.999 - theta[ALPHA]));
    }

    /** The current constant term, in squared decimal units. */
    public double omega() {
        return parameters.estimate(OMEGA) * level.value();
    }

    /** The current weight of the last squared return. */
    public double alpha() {
        return parameters.estimate(ALPHA);
    }

    /** The current weight of the last variance. */
    public double beta() {
        return parameters.estimate(BETA);
    }

    @Override
    public double variance(int horizon) {
        double step = variance.value();
        double sum = step;
        for (int k = 1; k < horizon; k++) {
            step = omega() + (alpha() + beta()) * step;
            sum += step;
        }
        return sum;
    }

    @Override
    public void observe(double logReturn) {
        if (logReturn == 0 && variance.isStale()) {
            return; // A stale price says nothing about the parameters.
        }
        double square = Observations.capped(logReturn * logReturn);
        double last = variance.value();
        for (int i = 0; i < SIZE; i++) {
            row[i] = slope[i] / last;
        }
        row[SIZE] = Math.min(square / last, MOST_SURPRISE);
        parameters.observe(row);
        level.update(square, Math.max(1.0 / (seedWeight + parameters.steps()), fading / 2));
        slope[OMEGA] = level.value() + beta() * slope[OMEGA];
        slope[ALPHA] = square + beta() * slope[ALPHA];
        slope[BETA] = last + beta() * slope[BETA];
        variance.moveTo(omega() + alpha() * square + beta() * last, square);
    }

    @Override
    public double effectiveAlpha() {
        return alpha();
    }

    @Override
    public void exchange(State state) {
        parameters.exchange(state);
        level.exchange(state);
        variance.exchange(state);
        state.exchange(slope);
    }
}
