package voltrack.core.garch;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import voltrack.core.equation.Innovation;
import voltrack.core.equation.Jets;
import voltrack.core.equation.Parameter;
import voltrack.core.equation.Tape;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.recursive.Loops;

/** An {@link Innovation}, with its derivatives worked out from its statement. */
record StatedDensity(Innovation stated) implements Density {
    @Override
    public List<Parameter> parameters() {
        return stated.parameters();
    }

    /** They hold each period's score in the shape. */
    @Override
    public int scratchRows() {
        return parameters().size();
    }

    @Override
    public void start(double[] theta, int at) {
        System.arraycopy(stated.start(), 0, theta, at, theta.length - at);
    }

    @Override
    public double evaluate(Point point, int at, Path path) {
        int shapes = point.theta.length - at;
        Jets jets = new Jets(1 + shapes);
        DoubleFunction<double[]> density = Tape.logDensity(stated, point.theta, at);
        double[] total = jets.zero();
        for (int t = 0; t < path.length; t++) {
            double[] jet = density.apply(path.z[t]);
            Loops.add(total, 1, jet, 0);
            path.densityZ[t] = jet[1];
            path.densityZz[t] = jet[jets.curvature(0, 0)];
            for (int i = 0; i < shapes; i++) {
                path.scratch[i][t] = jet[2 + i];
                path.thetaE[at + i][t] = jet[jets.curvature(1 + i, 0)];
            }
        }
        for (int i = 0; i < shapes; i++) {
            point.gradient[at + i] = total[2 + i];
            for (int j = 0; j <= i; j++) {
                point.curvature[at + i][at + j] = -total[jets.curvature(1 + i, 1 + j)];
                point.curvature[at + j][at + i] = point.curvature[at + i][at + j];
            }
        }
        return total[0];
    }

    @Override
    public void scores(double[] theta, int at, Path path, double[][] scores) {
        for (int i = at; i < theta.length; i++) {
            System.arraycopy(path.scratch[i - at], 0, scores[i], 0, path.length);
        }
    }

    @Override
    public ErrorDistribution errors(double[] theta, int at) {
        return stated.errors(Arrays.copyOfRange(theta, at, theta.length));
    }

    /** The integral of z^2 times the density below zero, by the midpoint rule in {@code u = z / (z - 1)}. */
    @Override
    public double downsideShare(double[] theta, int at) {
        DoubleFunction<double[]> density = Tape.logDensity(stated, theta, at);
        int points = 400;
        double sum = 0;
        for (int i = 0; i < points; i++) {
            double u = (i + 0.5) / points;
            double z = u / (u - 1);
            sum += z * z * Math.exp(density.apply(z)[0]) / ((1 - u) * (1 - u) * points);
        }
        return sum;
    }

    @Override
    public String definition() {
        return parameters() + Arrays.toString(stated.start()) + Tape.text(stated);
    }
}
