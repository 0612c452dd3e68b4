package voltrack.core.garch;

import static voltrack.core.garch.HansenShape.VALUE;
import static voltrack.core.garch.HansenShape.curvature;
import static voltrack.core.garch.HansenShape.slope;

import java.util.List;
import voltrack.core.equation.Parameter;
import voltrack.core.internal.LogProduct;
import voltrack.core.model.ErrorDistribution;

/**
 * Hansen's (1994) skewed t, of which Student's t at unit variance is the case skew = 0.
 *
 * <p>Its logarithm is {@code constant - power ln(1 + u^2)}, where u is linear in z on each side of the mode. The
 * optimizer holds 1 / nu, in which the likelihood is close to quadratic.
 */
record StudentDensity(boolean isSkewed) implements Density {
    private static final Parameter TAIL = Parameter.between("nu", 1 / 500.0, 1 / 2.05);
    private static final Parameter SKEW = Parameter.between("skew", -0.99, 0.99);

    // Rows of the path's scratch. SIDE is -1 left of the mode and 1 right of it; MOVE and on hold the slopes of u.
    private static final int SIDE = 0;
    private static final int GAIN = 1;
    private static final int U = 2;
    private static final int FIRST = 3;
    private static final int SECOND = 4;
    private static final int WORK = 5;
    private static final int BEND = 6;
    private static final int PART = 7;
    private static final int MOVE = 8;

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
    public int scratchRows() {
        return MOVE + parameters().size();
    }

    // Many short loops, because the JIT vectorizes only those.
    @Override
    public double evaluate(Point point, int at, Path path) {
        HansenShape shape = shape(point.theta, at);
        double[] gain = path.scratch[GAIN];
        double[] first = path.scratch[FIRST];
        double[] second = path.scratch[SECOND];
        double[] work = path.scratch[WORK];
        double[] power = shape.power;
        double logs = differentiateLogs(shape, path);
        bySide(shape.gain, VALUE, path, gain);
        path.multiply(-power[VALUE], first, gain, path.densityZ);
        path.multiply(-power[VALUE], second, gain, work);
        path.multiply(1, work, gain, path.densityZz);
        for (int i = 0; at + i < point.theta.length; i++) {
            double[] move = path.scratch[MOVE + i];
            double[] mixed = path.thetaE[at + i];
            derivativeOfU(shape, slope(i), path, move);
            bySide(shape.gain, slope(i), path, work);
            path.multiply(-power[VALUE], first, work, mixed);
            path.addProduct(-power[slope(i)], first, gain, mixed);
            path.multiply(1, second, move, work);
            path.addProduct(-power[VALUE], work, gain, mixed);
            double logsSlope = path.dot(first, move);
            point.gradient[at + i] =
                    path.length * shape.constant[slope(i)] - power[slope(i)] * logs - power[VALUE] * logsSlope;
            for (int j = 0; j <= i; j++) {
                double[] other = path.scratch[MOVE + j];
                derivativeOfU(shape, curvature(i, j), path, path.scratch[BEND]);
                double entry = power[curvature(i, j)] * logs
                        + power[slope(i)] * (j == i ? logsSlope : path.dot(first, other))
                        + power[slope(j)] * logsSlope
                        + power[VALUE] * (path.dot(work, other) + path.dot(first, path.scratch[BEND]))
                        - path.length * shape.constant[curvature(i, j)];
                point.curvature[at + i][at + j] = entry;
                point.curvature[at + j][at + i] = entry;
            }
        }
        return path.length * shape.constant[VALUE] - power[VALUE] * logs;
    }

    /** Fills in each period's side, u, and the derivatives of L = ln(1 + u^2) in u. Returns the sum of L. */
    private double differentiateLogs(HansenShape shape, Path path) {
        int length = path.length;
        double[] u = path.scratch[U];
        double[] inverse = path.scratch[WORK];
        double[] second = path.scratch[SECOND];
        for (int t = 0; isSkewed && t < length; t++) {
            path.scratch[SIDE][t] = Math.copySign(1, shape.b * path.z[t] + shape.a);
        }
        derivativeOfU(shape, VALUE, path, u);
        for (int t = 0; t < length; t++) {
            inverse[t] = 1 / (1 + u[t] * u[t]);
        }
        path.multiply(2, u, inverse, path.scratch[FIRST]);
        for (int t = 0; t < length; t++) {
            second[t] = inverse[t] * (4 * inverse[t] - 2);
        }
        return -LogProduct.of(inverse, length);
    }

    /** One part of a jet that has a left and a right value, for each period's side. */
    private static void bySide(double[][] jets, int part, Path path, double[] out) {
        double[] side = path.scratch[SIDE];
        double middle = (jets[1][part] + jets[0][part]) / 2;
        double half = (jets[1][part] - jets[0][part]) / 2;
        for (int t = 0; t < path.length; t++) {
            out[t] = middle + half * side[t];
        }
    }

    /** One part of the jet of u = gain z + shift. */
    private void derivativeOfU(HansenShape shape, int part, Path path, double[] out) {
        double[] gain = path.scratch[PART];
        bySide(shape.gain, part, path, gain);
        if (isSkewed) {
            bySide(shape.shift, part, path, out);
            path.addProduct(1, gain, path.z, out);
        } else {
            path.multiply(1, gain, path.z, out);
        }
    }

    @Override
    public void scores(double[] theta, int at, Path path, double[][] scores) {
        HansenShape shape = shape(theta, at);
        for (int i = 0; at + i < theta.length; i++) {
            for (int t = 0; t < path.length; t++) {
                double u = path.scratch[U][t];
                scores[at + i][t] = shape.constant[slope(i)]
                        - shape.power[slope(i)] * Math.log1p(u * u)
                        - shape.power[VALUE] * path.scratch[FIRST][t] * path.scratch[MOVE + i][t];
            }
        }
    }

    @Override
    public ErrorDistribution errors(double[] theta, int at) {
        return new SkewedT(1 / theta[at], isSkewed ? theta[at + 1] : 0);
    }

    @Override
    public double downsideShare(double[] theta, int at) {
        return isSkewed ? new SkewedT(1 / theta[at], theta[at + 1]).downsideShare() : 0.5;
    }

    private HansenShape shape(double[] theta, int at) {
        return new HansenShape(theta[at], isSkewed ? theta[at + 1] : 0);
    }
}
