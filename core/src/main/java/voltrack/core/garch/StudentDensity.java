package voltrack.core.garch;

import java.util.List;
import voltrack.core.garch.HansenShape.Jet;
import voltrack.core.model.ErrorDistribution;

/**
 * Hansen's (1994) skewed t, of which Student's t at unit variance is the case skew = 0.
 *
 * <p>Its logarithm is {@code constant - power ln(1 + u^2)}, where u is linear in z on each side of the mode. The
 * optimizer holds 1 / nu, in which the likelihood is close to quadratic.
 */
record StudentDensity(boolean isSkewed) implements Density {
    private static final Parameter TAIL = new Parameter("nu", 1 / 500.0, 1 / 2.05, 0);
    private static final Parameter SKEW = new Parameter("skew", -0.99, 0.99, 0);

    @Override
    public List<Parameter> parameters() {
        return isSkewed ? List.of(TAIL, SKEW) : List.of(TAIL);
    }

    @Override
    public void start(double[] theta, int at) {
        theta[at] = 1 / 8.0;
        if (isSkewed) {
            theta[at + 1] = 0;
        }
    }

    @Override
    public void report(double[] theta, int at) {
        theta[at] = 1 / theta[at];
    }

    @Override
    public void restore(double[] theta, int at) {
        report(theta, at);
    }

    @Override
    public double evaluate(Point point, int at, Path path) {
        HansenShape shape = shape(point.theta, at);
        int count = point.theta.length - at;
        double power = shape.power.value;
        // Per side, the sums of L', z L', L'', z L'' and z^2 L'', where L = ln(1 + u^2).
        double[][] sums = new double[2][5];
        for (int t = 0; t < path.length; t++) {
            double z = path.z[t];
            int side = shape.side(z);
            Jet gain = shape.gain[side];
            Jet shift = shape.shift[side];
            double u = gain.value * z + shift.value;
            double inverse = 1 / (1 + u * u);
            double first = 2 * u * inverse;
            double second = 2 * inverse * (2 * inverse - 1);
            double[] sum = sums[side];
            sum[0] += first;
            sum[1] += first * z;
            sum[2] += second;
            sum[3] += second * z;
            sum[4] += second * z * z;
            path.adjoint[t] = inverse;
            path.densityZ[t] = -power * first * gain.value;
            path.densityZz[t] = -power * second * gain.value * gain.value;
            for (int i = 0; i < count; i++) {
                double move = gain.first[i] * z + shift.first[i];
                path.thetaE[at + i][t] = -shape.power.first[i] * first * gain.value
                        - power * (second * move * gain.value + first * gain.first[i]);
            }
        }
        // The adjoint is not yet in use, and lends its storage.
        double logs = -Sums.ofLogs(path.adjoint, path.length);
        for (int i = 0; i < count; i++) {
            point.gradient[at + i] = path.length * shape.constant.first[i]
                    - shape.power.first[i] * logs
                    - power * shape.logsSlope(sums, i);
            for (int j = 0; j < count; j++) {
                point.curvature[at + i][at + j] = shape.power.second[i][j] * logs
                        + shape.power.first[i] * shape.logsSlope(sums, j)
                        + shape.power.first[j] * shape.logsSlope(sums, i)
                        + power * shape.logsCurvature(sums, i, j)
                        - path.length * shape.constant.second[i][j];
            }
        }
        return path.length * shape.constant.value - power * logs;
    }

    @Override
    public void scores(double[] theta, int at, Path path, double[][] scores) {
        HansenShape shape = shape(theta, at);
        for (int t = 0; t < path.length; t++) {
            double z = path.z[t];
            Jet gain = shape.gain[shape.side(z)];
            Jet shift = shape.shift[shape.side(z)];
            double u = gain.value * z + shift.value;
            for (int i = 0; at + i < theta.length; i++) {
                scores[at + i][t] = shape.constant.first[i]
                        - shape.power.first[i] * Math.log1p(u * u)
                        - shape.power.value * 2 * u / (1 + u * u) * (gain.first[i] * z + shift.first[i]);
            }
        }
    }

    @Override
    public ErrorDistribution errors(double[] theta, int at) {
        return new SkewedT(1 / theta[at], isSkewed ? theta[at + 1] : 0);
    }

    private HansenShape shape(double[] theta, int at) {
        return new HansenShape(theta[at], isSkewed ? theta[at + 1] : 0);
    }
}
