package voltrack.core.garch;

import static voltrack.core.equation.Parameter.nonNegative;

import java.util.Arrays;
import java.util.List;
import voltrack.core.equation.Parameter;

/**
 * GARCH(1,1) and GJR: {@code h[t+1] = omega + (alpha + gamma [e < 0]) e[t]^2 + beta h[t]}.
 *
 * <p>For GJR the optimizer holds alpha + gamma in gamma's place, so that both signs' weights have a plain bound at 0.
 */
record SquareRecursion(boolean isAsymmetric) implements ScalarRecursion {
    @Override
    public List<Parameter> parameters() {
        return isAsymmetric
                ? List.of(
                        nonNegative("omega", 0),
                        nonNegative("alpha", 0.5),
                        nonNegative("gamma", 0.5),
                        nonNegative("beta", 1))
                : List.of(nonNegative("omega", 0), nonNegative("alpha", 1), nonNegative("beta", 1));
    }

    /** Where a negative residual's weight stands. A positive one's is at {@code at + 1}, and beta follows. */
    private int down(int at) {
        return at + (isAsymmetric ? 2 : 1);
    }

    @Override
    public void resemble(Start start, double[] theta, int at) {
        theta[at + 1] = start.alpha();
        theta[down(at)] = start.alpha();
        theta[down(at) + 1] = start.beta();
    }

    @Override
    public double state(double variance) {
        return variance;
    }

    @Override
    public double stateSlope(double variance) {
        return 1;
    }

    @Override
    public double stateCurvature(double variance) {
        return 0;
    }

    @Override
    public double variance(double state) {
        return state;
    }

    @Override
    public void rescale(double[] theta, int at, double scale) {
        theta[at] *= scale * scale;
    }

    @Override
    public void report(double[] theta, int at) {
        if (isAsymmetric) {
            theta[at + 2] -= theta[at + 1];
        }
    }

    @Override
    public void restore(double[] theta, int at) {
        if (isAsymmetric) {
            theta[at + 2] += theta[at + 1];
        }
    }

    /** Where this residual's weight stands, found from its sign bit: a branch on it would be a coin toss. */
    private int side(int at, double residual) {
        return at + 1 + (isAsymmetric ? (int) (Double.doubleToRawLongBits(residual) >>> 63) : 0);
    }

    @Override
    public double next(double[] theta, int at, double state, double residual) {
        return theta[at] + theta[side(at, residual)] * (residual * residual) + theta[down(at) + 1] * state;
    }

    @Override
    public void forecast(double[] theta, int at, double state, double downside, double[] variances) {
        double share = isAsymmetric ? downside : 0.5;
        double persistence = (1 - share) * theta[at + 1] + share * theta[down(at)] + theta[down(at) + 1];
        variances[0] = state;
        for (int k = 1; k < variances.length; k++) {
            variances[k] = theta[at] + persistence * variances[k - 1];
        }
    }

    @Override
    public void filter(double[] theta, int at, Path path) {
        double[] state = path.state;
        double variance = state[0];
        for (int t = 0; t < path.length; t++) {
            variance = next(theta, at, variance, path.residual[t]);
            state[t + 1] = variance;
        }
        for (int t = 0; t < path.length; t++) {
            path.precision[t] = 1 / Math.sqrt(state[t]);
        }
    }

    @Override
    public void differentiate(double[] theta, int at, Path path) {
        int length = path.length;
        int beta = down(at) + 1;
        Arrays.fill(path.slope, 0, length, theta[beta]);
        Arrays.fill(path.feature[at], 0, length, 1);
        System.arraycopy(path.state, 0, path.feature[beta], 0, length);
        Arrays.fill(path.feature[at + 1], 0, length, 0);
        Arrays.fill(path.feature[down(at)], 0, length, 0);
        for (int t = 0; t < length; t++) {
            double residual = path.residual[t];
            int side = side(at, residual);
            path.feature[side][t] = residual * residual;
            path.impact[t] = 2 * theta[side] * residual;
        }
        for (int t = 0; t < length; t++) {
            double half = 0.5 * path.precision[t] * path.precision[t];
            path.logSigmaQ[t] = half;
            path.logSigmaQq[t] = -2 * half * half;
        }
    }

    @Override
    public void addCurvature(double[] theta, int at, Path path) {
        System.arraycopy(path.adjoint, 0, path.thetaQ[down(at) + 1], 0, path.length);
        if (path.hasMean) {
            Arrays.fill(path.thetaE[at + 1], 0, path.length, 0);
            Arrays.fill(path.thetaE[down(at)], 0, path.length, 0);
            for (int t = 0; t < path.length; t++) {
                int side = side(at, path.residual[t]);
                path.thetaE[side][t] = 2 * path.adjoint[t] * path.residual[t];
                path.ee[t] += 2 * path.adjoint[t] * theta[side];
            }
        }
    }
}
