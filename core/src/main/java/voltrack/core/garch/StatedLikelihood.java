package voltrack.core.garch;

import java.util.Arrays;
import voltrack.core.equation.Filter;
import voltrack.core.equation.Jets;
import voltrack.core.equation.VarianceEquation;
import voltrack.core.recursive.Loops;
import voltrack.core.series.Returns;

/** The likelihood of a {@link VarianceEquation}, whose first and second derivatives run forward through its statement. */
final class StatedLikelihood implements ScoredLikelihood {
    private final Specification model;
    private final Path path;
    private final Jets jets;
    private final Filter filter;
    private final Filter plain;
    private final double[] returns;
    private final double[][] residualSlope;
    private final double[][] scores;

    /** For each period, the jets of z and of -ln(sigma). */
    private final double[][] z;

    private final double[][] logPrecision;
    private final double[] residual;
    private final double[] work;

    StatedLikelihood(Specification model, VarianceEquation equation, int capacity, Kernel kernel) {
        this.model = model;
        path = new Path(model, capacity, kernel);
        jets = new Jets(model.shape);
        filter = new Filter(equation, jets);
        plain = new Filter(equation, new Jets(0));
        returns = new double[capacity];
        residualSlope = new double[model.omega][capacity];
        scores = new double[model.size][capacity];
        residual = jets.zero();
        work = jets.zero();
        z = new double[capacity][residual.length];
        logPrecision = new double[capacity][residual.length];
    }

    @Override
    public void load(int lane, Returns data, double scale) {
        Arrays.setAll(returns, t -> t < data.size() ? data.get(t) / scale : 0);
    }

    @Override
    public void evaluate(Point[] points) {
        Point point = points[0];
        point.pending = false;
        filter.begin(point.theta, model.omega, residuals(point, point.theta));
        double[] total = jets.zero();
        for (int t = 0; t < path.length; t++) {
            double[] h = filter.variance();
            double precision = 1 / Math.sqrt(h[0]);
            jets.compose(h, Math.log(precision), -0.5 / h[0], 0.5 / (h[0] * h[0]), logPrecision[t]);
            jets.compose(h, precision, -0.5 * precision / h[0], 0.75 * precision / (h[0] * h[0]), work);
            jets.multiply(residual(t), work, z[t]);
            path.z[t] = z[t][0];
            Loops.add(total, 1, logPrecision[t], 0);
            filter.observe(residual);
        }
        point.value = total[0] + model.density.evaluate(point, model.shape, path);
        for (int t = 0; t < path.length; t++) {
            jets.compose(z[t], 0, path.densityZ[t], path.densityZz[t], work);
            Loops.add(total, 1, work, 0);
        }
        System.arraycopy(total, 1, point.gradient, 0, model.shape);
        if (point.exact) {
            exactCurvature(point, total);
        } else {
            outerProduct(point);
        }
    }

    private void exactCurvature(Point point, double[] total) {
        for (int j = 0; j < model.shape; j++) {
            for (int i = j; i < model.size; i++) {
                double entry = i < model.shape ? total[jets.curvature(i, j)] : 0;
                for (int t = 0; i >= model.shape && t < path.length; t++) {
                    entry += path.thetaE[i][t] * z[t][1 + j];
                }
                point.curvature[i][j] = -entry;
                point.curvature[j][i] = -entry;
            }
        }
    }

    /** Fills in the path's residuals, and gives the jet of their mean square. */
    private double[] residuals(Point window, double[] theta) {
        path.length = window.to - window.from;
        System.arraycopy(returns, window.from, path.residual, 0, path.length);
        model.mean.subtract(theta, path.residual, path.length, residualSlope);
        double[] meanSquare = jets.zero();
        for (int t = 0; t < path.length; t++) {
            jets.multiply(residual(t), residual, work);
            Loops.add(meanSquare, 1.0 / path.length, work, 0);
        }
        return meanSquare;
    }

    private double[] residual(int t) {
        residual[0] = path.residual[t];
        for (int i = 0; i < model.omega; i++) {
            residual[1 + i] = residualSlope[i][t];
        }
        return residual;
    }

    @Override
    public double nextVariance(int lane, Point evaluated, double[] theta) {
        plain.begin(theta, model.omega, residuals(evaluated, theta));
        for (int t = 0; t < path.length; t++) {
            plain.observe(residual(t));
        }
        return plain.variance()[0];
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public double[][] scores(Point evaluated) {
        for (int i = 0; i < model.shape; i++) {
            for (int t = 0; t < path.length; t++) {
                scores[i][t] = path.densityZ[t] * z[t][1 + i] + logPrecision[t][1 + i];
            }
        }
        model.density.scores(evaluated.theta, model.shape, path, scores);
        return scores;
    }
}
