package voltrack.core.garch;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import voltrack.core.equation.Filter;
import voltrack.core.equation.Jets;
import voltrack.core.equation.Parameter;
import voltrack.core.equation.Tape;
import voltrack.core.equation.VarianceEquation;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.model.Fit;
import voltrack.core.recursive.Loops;
import voltrack.core.series.Returns;

/** A {@link VarianceEquation}, as the search sees it. */
record StatedEquation(VarianceEquation stated) implements Equation {
    /** The errors' distribution is cut into this many equally likely slices, and each is drawn so many times a step. */
    private static final int SLICES = 32;

    private static final int DRAWS = 8;

    @Override
    public List<Parameter> parameters() {
        return stated.parameters();
    }

    @Override
    public int memory() {
        int index = parameters().stream().map(Parameter::name).toList().indexOf(stated.memory());
        if (index < 0) {
            throw new IllegalArgumentException(
                    "the equation's memory, '" + stated.memory() + "', is not among its parameters");
        }
        return index;
    }

    @Override
    public void start(Specification model, Start start, double variance, double[] theta) {
        double[] values = stated.resembling((1 - start.alpha() - start.beta()) * variance, start.alpha(), start.beta());
        for (int i = model.omega; i < model.shape; i++) {
            theta[i] = Math.max(model.lower[i], Math.min(model.upper[i], values[i - model.omega]));
        }
    }

    @Override
    public void followMemory(Specification model, double factor, double variance, double[] theta) {
        double beta = theta[model.memory];
        start(model, new Start(Math.min(0.7 * (1 - beta), 0.2), beta), variance, theta);
    }

    @Override
    public void rescale(double[] theta, int at, double scale) {
        double[] values = Arrays.copyOfRange(theta, at, at + parameters().size());
        stated.rescale(values, scale);
        System.arraycopy(values, 0, theta, at, values.length);
    }

    @Override
    public ScoredLikelihood likelihood(Specification model, int capacity, Kernel kernel) {
        return new StatedLikelihood(model, stated, capacity, kernel);
    }

    @Override
    public Running after(Specification model, double[] theta, Fit fit, Returns window) {
        double[] residuals = window.toArray();
        model.mean.subtract(theta, residuals, residuals.length, new double[model.omega][residuals.length]);
        Filter filter = new Filter(stated, new Jets(0));
        filter.begin(
                theta, model.omega, new double[] {Returns.ofUnsafe(residuals).meanSquare()});
        Running running = new Simulated(filter, model.density.errors(theta, model.shape));
        Arrays.stream(residuals).forEach(running::observe);
        return running;
    }

    /** Forecasts by seeded paths. Each step deals out the same shocks, of variance 1, so a linear equation is nearly exact. */
    private static final class Simulated implements Running {
        private final Filter filter;
        private final ErrorDistribution errors;
        private final double[] residual = new double[1];
        private double[] shocks = {};

        Simulated(Filter filter, ErrorDistribution errors) {
            this.filter = filter;
            this.errors = errors;
        }

        @Override
        public double variance() {
            return filter.variance()[0];
        }

        @Override
        public void observe(double value) {
            residual[0] = value;
            filter.observe(residual);
        }

        @Override
        public void forecast(double[] variances) {
            shocks = shocks.length > 0 ? shocks : sliceMeans();
            double[] now = filter.save();
            double[][] paths = new double[SLICES * DRAWS][];
            Arrays.fill(paths, now);
            Random random = new Random(1);
            variances[0] = variance();
            for (int k = 1; k < variances.length; k++) {
                Collections.shuffle(Arrays.asList(paths), random);
                variances[k] = 0;
                for (int path = 0; path < paths.length; path++) {
                    filter.restore(paths[path]);
                    observe(Math.sqrt(variance()) * shocks[path % SLICES]);
                    variances[k] += variance() / paths.length;
                    paths[path] = filter.save();
                }
            }
            filter.restore(now);
        }

        private double[] sliceMeans() {
            double[] means = new double[SLICES];
            double below = 0;
            for (int i = 1; i <= SLICES; i++) {
                double upTo = i == SLICES ? 0 : i * errors.tailMean(i / (double) SLICES);
                means[i - 1] = upTo - below;
                below = upTo;
            }
            Loops.scale(means, 1 / Math.sqrt(Returns.ofUnsafe(means).meanSquare()), 0);
            return means;
        }
    }

    @Override
    public String definition() {
        double[] start = stated.resembling(0.07, 0.11, 0.83).clone();
        stated.rescale(start, 3);
        return parameters() + stated.memory() + Arrays.toString(start) + Tape.text(stated);
    }
}
