package voltrack.core.model;

import java.util.Locale;

/** The immutable outcome of fitting a {@link FittedModel} to one window, in the units of that window. */
public final class Fit {
    /** How a fit ended. */
    public enum Status {
        /** At a maximum inside the constraints. */
        CONVERGED,
        /** At a maximum on a constraint, such as omega = 0. A valid fit. */
        BOUNDARY,
        /** Usable, but still rising when the search gave up, as EGARCH does where it is not invertible. */
        STALLED,
        /** No usable parameters; {@link Fit#reason} says why. */
        FAILED;

        /** The name used in tables. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Status status;
    private final double logLikelihood;
    private final double nextVariance;
    private final double[] parameters;
    private final String reason;

    private Fit(Status status, double logLikelihood, double nextVariance, double[] parameters, String reason) {
        this.status = status;
        this.logLikelihood = logLikelihood;
        this.nextVariance = nextVariance;
        this.parameters = parameters;
        this.reason = reason;
    }

    /** A usable fit, whose forecast for the period after its window is {@code nextVariance}. */
    public static Fit of(Status status, double logLikelihood, double nextVariance, double... parameters) {
        if (status == Status.FAILED) {
            throw new IllegalArgumentException("a failed fit has a reason and no parameters: use Fit.failed");
        }
        return new Fit(status, logLikelihood, nextVariance, parameters.clone(), "");
    }

    /** A fit that gave no usable parameters. */
    public static Fit failed(String reason) {
        return new Fit(Status.FAILED, Double.NaN, Double.NaN, new double[0], reason);
    }

    /** How the fit ended. */
    public Status status() {
        return status;
    }

    /** Whether the fit has parameters to forecast with. */
    public boolean isUsable() {
        return status != Status.FAILED;
    }

    /** The log-likelihood with its constants. NaN for a failed fit. */
    public double logLikelihood() {
        return logLikelihood;
    }

    /** The variance forecast for the period after the window. NaN for a failed fit. */
    public double nextVariance() {
        return nextVariance;
    }

    /** The number of parameters: 0 for a failed fit. */
    public int parameterCount() {
        return parameters.length;
    }

    /** The parameter at {@code index} in {@link FittedModel#parameterNames}. */
    public double parameter(int index) {
        return parameters[index];
    }

    /** Why the fit failed. Empty for a usable fit. */
    public String reason() {
        return reason;
    }
}
