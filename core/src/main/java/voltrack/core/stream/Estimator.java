package voltrack.core.stream;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * An immutable recipe for an {@link Estimate}.
 *
 * @param ofReturns whether it is meant for log returns, rather than for numbers of any kind
 * @param joint whether one estimate sees all the series, rather than each series having its own
 * @param quantities the names of an estimate's values, given the names of its series
 * @param start a new estimate, given the number of its series
 */
public record Estimator(
        boolean ofReturns, boolean joint, UnaryOperator<List<String>> quantities, IntFunction<Estimate> start) {
    static Estimator perSeries(boolean ofReturns, List<String> quantities, Supplier<Estimate> start) {
        return new Estimator(ofReturns, false, series -> quantities, count -> start.get());
    }
}
