package voltrack.core.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import voltrack.core.recursive.Gain;
import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Procedure;
import voltrack.core.recursive.Recursion;
import voltrack.core.recursive.State;
import voltrack.core.recursive.Statistic;
import voltrack.core.spec.Arguments;
import voltrack.core.spec.Family;
import voltrack.core.spec.Option;
import voltrack.core.spec.UsageException;

/** Bernardi's scheme (3.1) by name. With no learning rate, each is a running mean. */
final class SchemeEstimators {
    private static final int MOST_PER_STEP = 10_000;
    private static final int MOST_SERIES = 500;
    private static final Option START =
            new Option("start", "", "the first estimate (for a matrix, its diagonal); needs a learning rate");
    private static final Option PER_STEP = new Option("per-step", "1", "the rows that make up one step");

    static final List<Family<Estimator>> FAMILIES = List.of(
            scalar("mean", "The mean", "mean", Statistic.MEAN, false),
            scalar("bernoulli", "The probability of a 1 among 0s and 1s", "probability", Statistic.BERNOULLI, false),
            scalar("variance", "The variance about zero", "variance", Statistic.VARIANCE, true),
            new Family<>("covariance", "The covariance matrix about zero", options(), SchemeEstimators::covariance));

    private SchemeEstimators() {}

    private static List<Option> options() {
        List<Option> options = new ArrayList<>(LearningRate.OPTIONS);
        options.addAll(List.of(START, PER_STEP));
        return options;
    }

    private static Family<Estimator> scalar(
            String name, String description, String quantity, Statistic statistic, boolean ofReturns) {
        return new Family<>(name, description, options(), arguments -> {
            Settings settings = Settings.of(arguments);
            return Estimator.perSeries(ofReturns, List.of(quantity), () -> new Running(statistic, 1, settings));
        });
    }

    private static Estimator covariance(Arguments arguments) {
        Settings settings = Settings.of(arguments);
        return new Estimator(
                true, true, SchemeEstimators::pairs, count -> new Running(Statistic.COVARIANCE, count, settings));
    }

    private static List<String> pairs(List<String> series) {
        if (series.size() > MOST_SERIES) {
            throw new UsageException("covariance tracks at most " + MOST_SERIES + " series, got " + series.size()
                    + ". Choose some with --series");
        }
        List<String> pairs = new ArrayList<>();
        for (String row : series) {
            for (String column : series) {
                pairs.add(row + "." + column);
            }
        }
        return pairs;
    }

    /** The start is NaN where none was given. */
    private record Settings(Gain gain, double start, int perStep) {
        static Settings of(Arguments arguments) {
            int perStep = arguments.integer(PER_STEP);
            if (perStep < 1 || perStep > MOST_PER_STEP) {
                throw new UsageException("per-step must be in [1, " + MOST_PER_STEP + "], got " + perStep);
            }
            Optional<LearningRate> rate = LearningRate.from(arguments);
            if (!arguments.has(START)) {
                return new Settings(rate.map(Gain::settlingAt).orElse(Gain.HARMONIC), Double.NaN, perStep);
            }
            if (rate.isEmpty() || !Double.isFinite(arguments.number(START))) {
                throw new UsageException("start must be finite, and needs alpha, lambda or half-life");
            }
            return new Settings(Gain.constant(rate.get()), arguments.number(START), perStep);
        }
    }

    /** Tracks a square matrix with a side of {@code width}, which is 1 for a scalar. */
    private static final class Running implements Estimate {
        private final Settings settings;
        private final Recursion withinStep;
        private final Recursion recursion;
        private final double[] empty;

        Running(Statistic statistic, int width, Settings settings) {
            this.settings = settings;
            double[] start = new double[width * width];
            withinStep = Procedure.tracking(statistic, Gain.HARMONIC).start(start);
            empty = State.save(withinStep);
            for (int i = 0; i < width && !Double.isNaN(settings.start()); i++) {
                start[i * width + i] = settings.start();
            }
            recursion = Procedure.tracking(settings.perStep() == 1 ? statistic : Statistic.MEAN, settings.gain())
                    .start(start);
        }

        @Override
        public void observe(double... row) {
            if (settings.perStep() == 1) {
                recursion.observe(row);
                return;
            }
            withinStep.observe(row);
            if (withinStep.steps() == settings.perStep()) {
                recursion.observe(withinStep.estimates());
                State.restore(withinStep, empty);
            }
        }

        @Override
        public double value(int quantity) {
            return recursion.steps() == 0 && Double.isNaN(settings.start()) ? Double.NaN : recursion.estimate(quantity);
        }

        @Override
        public void exchange(State state) {
            withinStep.exchange(state);
            recursion.exchange(state);
        }
    }
}
