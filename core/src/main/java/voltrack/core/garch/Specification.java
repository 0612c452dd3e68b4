package voltrack.core.garch;

import java.util.List;
import java.util.stream.Stream;
import voltrack.core.equation.Parameter;
import voltrack.core.model.Fit;

/** A mean, an equation and a density, whose parameters stand in that order in one vector, theta. */
final class Specification {
    /** Rounding in a sum of a few parameters stays well below this. */
    static final double ON_CAP = 1e-12;

    /** Rates of forgetting, 1 - beta, are compared as if this much larger: no window shows a longer memory. */
    private static final double SLOWEST = 0.002;

    final Garch.Mean mean;
    final Equation equation;
    final Density density;
    final List<String> names;
    final int size;
    /** Where the equation's parameters begin. */
    final int omega;
    /** Where the one lies that sets how slowly the variance forgets. */
    final int memory;

    /** Where the density's begin. */
    final int shape;

    final double[] lower;
    final double[] upper;
    final double[] weights;

    Specification(Garch.Mean mean, Equation equation, Density density) {
        this.mean = mean;
        this.equation = equation;
        this.density = density;
        List<Parameter> parameters = Stream.of(mean.parameters(), equation.parameters(), density.parameters())
                .flatMap(List::stream)
                .toList();
        names = parameters.stream().map(Parameter::name).toList();
        size = parameters.size();
        omega = mean.parameters().size();
        memory = omega + equation.memory();
        shape = omega + equation.parameters().size();
        lower = parameters.stream().mapToDouble(Parameter::lower).toArray();
        upper = parameters.stream().mapToDouble(Parameter::upper).toArray();
        weights = parameters.stream().mapToDouble(Parameter::persistence).toArray();
    }

    /** The fastest likelihood that serves this model, for about {@code climbs} climbs on up to {@code capacity} returns. */
    Likelihood likelihood(int capacity, int climbs) {
        long work = (long) capacity * climbs;
        if (mean == Garch.Mean.ZERO && density == NormalDensity.INSTANCE && equation instanceof SquareRecursion r) {
            return new FusedLikelihood(
                    r.isAsymmetric(), capacity, (r.isAsymmetric() ? Loop.GJR : Loop.GARCH).kernelFor(work));
        }
        return equation.likelihood(this, capacity, Loop.DOT.kernelFor(work));
    }

    double persistence(double[] theta) {
        double sum = 0;
        for (int i = omega; i < shape; i++) {
            sum += weights[i] * theta[i];
        }
        return sum;
    }

    boolean isOnBoundary(double[] theta) {
        for (int i = 0; i < size; i++) {
            if (theta[i] <= lower[i] || theta[i] >= upper[i]) {
                return true;
            }
        }
        return persistence(theta) >= 1 - ON_CAP;
    }

    /** Fills theta with a starting point whose long-run variance is {@code variance}. */
    void start(Start start, double variance, double[] theta) {
        for (int i = 0; i < omega; i++) {
            theta[i] = 0;
        }
        equation.start(this, start, variance, theta);
        density.start(theta, shape);
    }

    /** The rate at which the model forgets: about 1 - beta. */
    double forgetting(double[] theta) {
        return 1 + SLOWEST - theta[memory];
    }

    /** The relative difference between two points' rates of forgetting. */
    double memoryChange(double[] one, double[] other) {
        return Math.abs(one[memory] - other[memory]) / Math.min(forgetting(one), forgetting(other));
    }

    /** Rewrites theta in place to forget {@code factor} times as fast, with a long-run variance of {@code variance}. */
    void shortenMemory(double[] theta, double factor, double variance) {
        double before = forgetting(theta);
        theta[memory] = Math.max(0, Math.min(1 - SLOWEST, 1 + SLOWEST - factor * before));
        equation.followMemory(this, forgetting(theta) / before, variance, theta);
    }

    /** Rewrites theta in place for returns that are {@code scale} times as large. */
    void rescale(double[] theta, double scale) {
        if (omega > 0) {
            theta[0] *= scale;
        }
        equation.rescale(theta, omega, scale);
    }

    /** Rewrites the optimizer's coordinates in place as the parameters that are reported. */
    void report(double[] theta, double scale) {
        rescale(theta, scale);
        equation.report(theta, omega);
        density.report(theta, shape);
    }

    /** A fit's parameters in the optimizer's coordinates, at the scale of its own returns. */
    double[] restore(Fit fit) {
        double[] theta = new double[size];
        for (int i = 0; i < size; i++) {
            theta[i] = fit.parameter(i);
        }
        equation.restore(theta, omega);
        density.restore(theta, shape);
        return theta;
    }
}
