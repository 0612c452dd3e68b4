package voltrack.backtest.covariance;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import voltrack.core.spec.Spelling;
import voltrack.core.spec.UsageException;

/**
 * A portfolio that is rebalanced to the same weights every period.
 *
 * @param bySeries each holding as a share of capital, negative for a short one; they are not rescaled to sum to 1
 */
public record Weights(Map<String, Double> bySeries) {
    public Weights {
        bySeries = Collections.unmodifiableMap(new LinkedHashMap<>(bySeries));
        bySeries.forEach((name, weight) -> {
            if (!Double.isFinite(weight)) {
                throw new UsageException("the weight of '" + name + "' must be finite, got " + weight);
            }
        });
        if (bySeries.values().stream().allMatch(weight -> weight == 0)) {
            throw new UsageException("a portfolio needs a weight other than zero");
        }
    }

    /**
     * Reads a CSV file of series and weights, such as {@code AAPL,0.25} or {@code AAPL,25%}.
     *
     * @throws UsageException with the line and the cause, if it cannot be read
     */
    public static Weights read(Path path) {
        return WeightsFile.read(path);
    }

    /** One weight for each of {@code names}. */
    double[] on(List<String> names) {
        bySeries.forEach((name, weight) -> {
            if (weight != 0 && !names.contains(name)) {
                throw new UsageException("the portfolio holds '" + name + "', which is not among the series. "
                        + Spelling.hint(name, names));
            }
        });
        return names.stream()
                .mapToDouble(name -> bySeries.getOrDefault(name, 0.0))
                .toArray();
    }
}
