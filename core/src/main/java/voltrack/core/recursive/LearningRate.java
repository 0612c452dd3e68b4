package voltrack.core.recursive;

import java.util.List;
import java.util.Optional;
import voltrack.core.spec.Arguments;
import voltrack.core.spec.Option;

/**
 * A constant learning rate, under its three names.
 *
 * @param alpha the weight of the newest observation, in (0, 1)
 */
public record LearningRate(double alpha) {
    /** RiskMetrics' daily rate: lambda = 0.94. */
    public static final LearningRate RISKMETRICS = new LearningRate(0.06);

    /** The option that gives alpha itself. */
    public static final Option ALPHA = new Option("alpha", "", "the weight of the newest observation, in (0, 1)");

    private static final Option LAMBDA = new Option("lambda", "", "1 - alpha, as in RiskMetrics");
    private static final Option HALF_LIFE = new Option("half-life", "", "the periods in which a weight halves");

    /** The options {@code alpha}, {@code lambda} and {@code half-life}. */
    public static final List<Option> OPTIONS = List.of(ALPHA, LAMBDA, HALF_LIFE);

    public LearningRate {
        if (!(alpha > 0 && alpha < 1)) {
            throw new IllegalArgumentException("alpha must be in (0, 1), got " + alpha);
        }
    }

    /** The rate with decay factor {@code lambda = 1 - alpha}. */
    public static LearningRate ofLambda(double lambda) {
        if (!(lambda > 0 && lambda < 1)) {
            throw new IllegalArgumentException("lambda must be in (0, 1), got " + lambda);
        }
        return new LearningRate(1 - lambda);
    }

    /** The rate at which an observation's weight halves in {@code periods}. */
    public static LearningRate ofHalfLife(double periods) {
        if (!(periods >= 0.1 && periods < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("half-life must be finite and at least 0.1, got " + periods);
        }
        return new LearningRate(-StrictMath.expm1(-StrictMath.log(2) / periods));
    }

    /** Whether one of {@link #OPTIONS} was typed. More than one is an error. */
    public static boolean isGiven(Arguments arguments) {
        int given = 0;
        for (Option option : OPTIONS) {
            given += arguments.has(option) ? 1 : 0;
        }
        if (given > 1) {
            throw new IllegalArgumentException("give only one of alpha, lambda and half-life");
        }
        return given == 1;
    }

    /** The rate that one of {@link #OPTIONS} gives, if any was typed. */
    public static Optional<LearningRate> from(Arguments arguments) {
        if (!isGiven(arguments)) {
            return Optional.empty();
        }
        if (arguments.has(ALPHA)) {
            return Optional.of(new LearningRate(arguments.number(ALPHA)));
        }
        return Optional.of(
                arguments.has(LAMBDA) ? ofLambda(arguments.number(LAMBDA)) : ofHalfLife(arguments.number(HALF_LIFE)));
    }

    /** The decay factor, {@code 1 - alpha}. */
    public double lambda() {
        return 1 - alpha;
    }

    /** The number of periods in which an observation's weight halves. */
    public double halfLife() {
        return -StrictMath.log(2) / StrictMath.log1p(-alpha);
    }
}
