package voltrack.core.covariance;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;

/** The weights of the newest observation, a, and of the last matrix, b, in a {@link DccFilter}. */
record DccParameters(double a, double b) {
    static final DccParameters CONSTANT = new DccParameters(0, 0);
    static final DccParameters TYPICAL = new DccParameters(0.01, 0.97);

    private static final DccParameters BRIEF = new DccParameters(0.03, 0.7);

    // The search is over ln a and ln(1 - b / (1 - a)): a box, in which a + b < 1 and the loss is nearly round.
    private static final double[] LOWER = {-11, -8};
    private static final double[] UPPER = {-0.7, 0};
    private static final double FIRST_STEP = 0.25;
    private static final double LAST_STEP = 0.02;
    private static final int INTERPOLATION_POINTS = 6;
    private static final int MOST_EVALUATIONS = 200;

    /** The least loss that a local search finds, from the best of this point and two usual ones. */
    DccParameters improve(ToDoubleFunction<DccParameters> loss) {
        Search search = new Search(loss);
        for (DccParameters start : List.of(this, TYPICAL, BRIEF)) {
            search.value(start.coordinates());
        }
        try {
            new BOBYQAOptimizer(INTERPOLATION_POINTS, FIRST_STEP, LAST_STEP)
                    .optimize(
                            new ObjectiveFunction(search::value),
                            GoalType.MINIMIZE,
                            new InitialGuess(search.best.coordinates()),
                            new SimpleBounds(LOWER, UPPER),
                            new MaxEval(MOST_EVALUATIONS));
        } catch (MathIllegalStateException stalled) {
            // The loss is flat here, as it is in b where a is near zero, so the best point seen is as good as any.
            return search.best;
        }
        return search.best;
    }

    private double[] coordinates() {
        double[] point = {StrictMath.log(a), StrictMath.log(1 - b / (1 - a))};
        for (int i = 0; i < point.length; i++) {
            point[i] = Math.max(LOWER[i], Math.min(UPPER[i], point[i]));
        }
        return point;
    }

    private static final class Search {
        private final ToDoubleFunction<DccParameters> loss;
        private DccParameters best = TYPICAL;
        private double least = Double.POSITIVE_INFINITY;

        Search(ToDoubleFunction<DccParameters> loss) {
            this.loss = loss;
        }

        double value(double[] point) {
            double a = StrictMath.exp(point[0]);
            DccParameters tried = new DccParameters(a, (1 - a) * (1 - StrictMath.exp(point[1])));
            double value = loss.applyAsDouble(tried);
            if (value < least) {
                least = value;
                best = tried;
            }
            return value;
        }
    }
}
