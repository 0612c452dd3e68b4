package voltrack.core.garch;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularMatrixException;
import voltrack.core.model.Fit;
import voltrack.core.series.Returns;

/** The likelihood's shape at a fit, and what follows from it. */
final class Information {
    /** Reporting and restoring a parameter moves it by less than this. */
    private static final double ON_BOUND = 1e-12;
    /** For a central difference of the map to reported parameters, which is linear in all but nu. */
    private static final double NUDGE = 1e-7;

    private final Specification model;
    private final ScoredLikelihood likelihood;
    private final Point point;
    private final double scale;

    Information(Specification model, Fit fit, Returns window) {
        this.model = model;
        scale = Math.sqrt(window.meanSquare());
        likelihood = model.equation.likelihood(model, window.size(), new ScalarKernel(1));
        likelihood.load(0, window, scale);
        point = new Point(model.size);
        point.to = window.size();
        point.exact = true;
        System.arraycopy(model.restore(fit), 0, point.theta, 0, model.size);
        model.rescale(point.theta, 1 / scale);
        likelihood.evaluate(new Point[] {point});
    }

    Returns standardizedResiduals() {
        return Returns.ofUnsafe(likelihood.standardizedResiduals());
    }

    StandardErrors standardErrors() {
        double[][] directions = freeDirections();
        if (directions.length == 0) {
            return StandardErrors.undefined(model.size);
        }
        RealMatrix free = MatrixUtils.createRealMatrix(directions);
        RealMatrix scores = free.multiply(MatrixUtils.createRealMatrix(likelihood.scores(point)));
        RealMatrix outer = scores.multiply(scores.transpose());
        RealMatrix curvature =
                free.multiply(MatrixUtils.createRealMatrix(point.curvature)).multiply(free.transpose());
        RealMatrix reported = reportedChange(directions);
        try {
            RealMatrix inverse = invert(curvature);
            return new StandardErrors(
                    errors(reported, inverse),
                    errors(reported, invert(outer)),
                    errors(reported, inverse.multiply(outer).multiply(inverse)));
        } catch (SingularMatrixException flat) {
            return StandardErrors.undefined(model.size);
        }
    }

    /** A basis of the moves that keep every binding constraint. */
    private double[][] freeDirections() {
        boolean capped = model.persistence(point.theta) >= 1 - Specification.ON_CAP;
        List<double[]> directions = new ArrayList<>();
        int balancing = -1;
        for (int i = 0; i < model.size; i++) {
            if (point.theta[i] <= model.lower[i] + ON_BOUND || point.theta[i] >= model.upper[i] - ON_BOUND) {
                continue;
            }
            if (capped && balancing < 0 && model.weights[i] > 0) {
                balancing = i;
                continue;
            }
            double[] direction = new double[model.size];
            direction[i] = 1;
            if (balancing >= 0) {
                direction[balancing] = -model.weights[i] / model.weights[balancing];
            }
            directions.add(direction);
        }
        return directions.toArray(double[][]::new);
    }

    /** How fast the reported parameters change, one row for each direction. */
    private RealMatrix reportedChange(double[][] directions) {
        RealMatrix change = MatrixUtils.createRealMatrix(directions.length, model.size);
        for (int row = 0; row < directions.length; row++) {
            for (double nudge : new double[] {NUDGE, -NUDGE}) {
                double[] moved = point.theta.clone();
                for (int i = 0; i < model.size; i++) {
                    moved[i] += nudge * directions[row][i];
                }
                model.report(moved, scale);
                for (int i = 0; i < model.size; i++) {
                    change.addToEntry(row, i, moved[i] / (2 * nudge));
                }
            }
        }
        return change;
    }

    private static RealMatrix invert(RealMatrix matrix) {
        return new LUDecomposition(matrix).getSolver().getInverse();
    }

    private List<Double> errors(RealMatrix reported, RealMatrix covariance) {
        RealMatrix product = reported.transpose().multiply(covariance).multiply(reported);
        List<Double> errors = new ArrayList<>();
        for (int i = 0; i < model.size; i++) {
            double variance = product.getEntry(i, i);
            errors.add(variance > 0 ? Math.sqrt(variance) : Double.NaN);
        }
        return errors;
    }
}
