package voltrack.core.garch;

import java.util.Arrays;
import voltrack.core.internal.LogProduct;
import voltrack.core.series.Returns;

/**
 * The likelihood of any mean, recursion and density, in loops over time that the JIT can vectorize.
 *
 * <p>The state's first derivatives run forward. Its second derivatives are never formed: their share of the Hessian
 * is the recursion's own curvature weighted by an adjoint that runs backward.
 */
final class ComposedLikelihood implements ScoredLikelihood {
    private final Specification model;
    private final ScalarRecursion recursion;
    private final Path path;
    private final double[] returns;
    /** The derivatives of the residuals and of the states in each parameter. */
    private final double[][] residualSlope;

    private final double[][] stateSlope;
    /** The derivatives of each period's log-likelihood in its state and in its residual. */
    private final double[] likelihoodQ;

    private final double[] likelihoodE;
    private final double[][] scores;
    private final double[] work;
    /** The mean squared residual, and its derivatives in the mean's parameters. */
    private double backcast;

    private final double[] backcastSlope;

    ComposedLikelihood(Specification model, ScalarRecursion recursion, int capacity, Kernel kernel) {
        this.recursion = recursion;
        this.model = model;
        path = new Path(model, capacity, kernel);
        returns = new double[capacity];
        residualSlope = new double[model.omega][capacity];
        stateSlope = new double[model.shape][capacity];
        likelihoodQ = new double[capacity];
        likelihoodE = new double[capacity];
        scores = new double[model.size][capacity];
        work = new double[capacity];
        backcastSlope = new double[model.omega];
    }

    @Override
    public void load(int lane, Returns data, double scale) {
        for (int t = 0; t < data.size(); t++) {
            returns[t] = data.get(t) / scale;
        }
    }

    @Override
    public void evaluate(Point[] points) {
        Point point = points[0];
        point.pending = false;
        for (double[] row : point.curvature) {
            Arrays.fill(row, 0);
        }
        filter(point, point.theta);
        point.value = model.density.evaluate(point, model.shape, path) + LogProduct.of(path.precision, path.length);
        if (Double.isFinite(point.value)) {
            differentiateStates(point.theta);
            gradient(point);
            if (point.exact) {
                exactCurvature(point);
            } else if (model.density == NormalDensity.INSTANCE) {
                expectedCurvature(point);
            } else {
                outerProduct(point);
            }
        }
    }

    @Override
    public double nextVariance(int lane, Point evaluated, double[] theta) {
        filter(evaluated, theta);
        return recursion.variance(path.state[path.length]);
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public double[][] scores(Point evaluated) {
        for (int i = 0; i < model.shape; i++) {
            path.multiply(1, likelihoodQ, stateSlope[i], scores[i]);
        }
        for (int i = 0; i < model.omega; i++) {
            path.addProduct(1, likelihoodE, residualSlope[i], scores[i]);
        }
        model.density.scores(evaluated.theta, model.shape, path, scores);
        return scores;
    }

    private void filter(Point window, double[] theta) {
        int length = window.to - window.from;
        double[] residual = path.residual;
        path.length = length;
        System.arraycopy(returns, window.from, residual, 0, length);
        model.mean.subtract(theta, residual, length, residualSlope);
        backcast = path.dot(residual, residual) / length;
        path.state[0] = theta[model.omega] + model.persistence(theta) * recursion.state(backcast);
        recursion.filter(theta, model.omega, path);
        path.multiply(1, residual, path.precision, path.z);
    }

    private void differentiateStates(double[] theta) {

        recursion.differentiate(theta, model.omega, path);
        for (int i = 0; i < model.omega; i++) {
            path.multiply(1, path.impact, residualSlope[i], path.feature[i]);
            backcastSlope[i] = 2 * path.dot(path.residual, residualSlope[i]) / path.length;
            stateSlope[i][0] = model.persistence(theta) * recursion.stateSlope(backcast) * backcastSlope[i];
        }
        for (int i = model.omega; i < model.shape; i++) {
            stateSlope[i][0] = i == model.omega ? 1 : model.weights[i] * recursion.state(backcast);
        }
        // Two at a time, since each alone would wait on its own last value.
        for (int i = 0; i < model.shape; i += 2) {
            int j = Math.min(i + 1, model.shape - 1);
            runForward(path.feature[i], stateSlope[i], path.feature[j], stateSlope[j]);
        }
    }

    private void runForward(double[] inA, double[] outA, double[] inB, double[] outB) {
        double[] slope = path.slope;
        double a = outA[0];
        double b = outB[0];
        for (int t = 0; t < path.length - 1; t++) {
            a = inA[t] + slope[t] * a;
            b = inB[t] + slope[t] * b;
            outA[t + 1] = a;
            outB[t + 1] = b;
        }
    }

    private void gradient(Point point) {
        int length = path.length;
        for (int t = 0; t < length; t++) {
            likelihoodQ[t] = -(1 + path.z[t] * path.densityZ[t]) * path.logSigmaQ[t];
        }
        for (int i = 0; i < model.shape; i++) {
            point.gradient[i] = path.dot(likelihoodQ, stateSlope[i]);
        }
        if (path.hasMean) {
            path.multiply(1, path.densityZ, path.precision, likelihoodE);
        }
        for (int i = 0; i < model.omega; i++) {
            point.gradient[i] += path.dot(likelihoodE, residualSlope[i]);
        }
    }

    /** Fisher's information under normal errors. */
    private void expectedCurvature(Point point) {
        for (int i = 0; i < model.shape; i++) {
            path.multiply(1, path.logSigmaQ, path.logSigmaQ, work);
            path.multiply(1, work, stateSlope[i], work);
            for (int j = 0; j <= i; j++) {
                addSymmetric(point, i, j, (i == j ? 1 : 2) * path.dot(work, stateSlope[j]));
            }
        }
        for (int i = 0; i < model.omega; i++) {
            path.multiply(1, path.precision, residualSlope[i], work);
            point.curvature[i][i] += path.dot(work, work);
        }
    }

    private void exactCurvature(Point point) {
        int length = path.length;
        double adjoint = 0;
        for (int t = length - 1; t >= 0; t--) {
            path.adjoint[t] = adjoint;
            adjoint = likelihoodQ[t] + path.slope[t] * adjoint;
        }
        densityCurvature();
        recursion.addCurvature(point.theta, model.omega, path);
        for (int i = 0; i < model.size; i++) {
            // Half of each square term, because adding the transpose supplies the other half.
            System.arraycopy(path.thetaQ[i], 0, work, 0, length);
            if (i < model.shape) {
                path.addProduct(0.5, path.qq, stateSlope[i], work);
            }
            if (i < model.omega) {
                path.addProduct(1, path.qe, residualSlope[i], work);
            }
            for (int j = 0; j < model.shape; j++) {
                addSymmetric(point, i, j, -path.dot(work, stateSlope[j]));
            }
            System.arraycopy(path.thetaE[i], 0, work, 0, path.hasMean ? length : 0);
            if (i < model.omega) {
                path.addProduct(0.5, path.ee, residualSlope[i], work);
            }
            for (int j = 0; j < model.omega; j++) {
                addSymmetric(point, i, j, -path.dot(work, residualSlope[j]));
            }
        }
        backcastCurvature(point, adjoint);
    }

    /** Carries the density's second derivatives from z = e / sigma over to q and e. */
    private void densityCurvature() {
        int length = path.length;
        double[] z = path.z;
        double[] first = path.densityZ;
        double[] second = path.densityZz;
        double[] logSigmaQ = path.logSigmaQ;
        for (int t = 0; t < length; t++) {
            work[t] = first[t] + z[t] * second[t];
        }
        for (int t = 0; t < length; t++) {
            path.qq[t] = z[t] * work[t] * logSigmaQ[t] * logSigmaQ[t] - (1 + z[t] * first[t]) * path.logSigmaQq[t];
        }
        for (int t = 0; path.hasMean && t < length; t++) {
            path.qe[t] = -path.precision[t] * work[t] * logSigmaQ[t];
            path.ee[t] = path.precision[t] * path.precision[t] * second[t];
        }
        for (int i = model.shape; i < model.size; i++) {
            double[] inQ = path.thetaQ[i];
            double[] inZ = path.thetaE[i];
            for (int t = 0; t < length; t++) {
                inQ[t] = -z[t] * inZ[t] * logSigmaQ[t];
            }
            path.multiply(1, inZ, path.precision, inZ);
        }
    }

    /** The first state's share: it depends on the mean through the mean squared residual. */
    private void backcastCurvature(Point point, double adjoint) {
        double slope = adjoint * recursion.stateSlope(backcast);
        double curvature = adjoint * recursion.stateCurvature(backcast);
        double persistence = model.persistence(point.theta);
        for (int i = 0; i < model.omega; i++) {
            for (int j = 0; j < model.omega; j++) {
                double second = 2 * path.dot(residualSlope[i], residualSlope[j]) / path.length;
                point.curvature[i][j] -=
                        persistence * (slope * second + curvature * backcastSlope[i] * backcastSlope[j]);
            }
            for (int j = model.omega; j < model.shape; j++) {
                addSymmetric(point, i, j, -model.weights[j] * slope * backcastSlope[i]);
            }
        }
    }

    /** Adds to an entry of the curvature and to its mirror image, and so twice on the diagonal. */
    private static void addSymmetric(Point point, int i, int j, double value) {
        point.curvature[i][j] += value;
        point.curvature[j][i] += value;
    }
}
