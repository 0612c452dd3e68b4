package voltrack.backtest.covariance;

import java.util.Comparator;
import java.util.List;
import voltrack.core.series.Timeline;

/**
 * The outcome of a {@link CovarianceBacktest}.
 *
 * @param targets the scored periods, to which every path of every run is aligned
 * @param periodsPerYear the panel's rows in a year
 * @param scores one per model, in the order given
 * @param notes whole sentences on assets that joined, left or were not scored
 */
public record CovarianceResult(
        Timeline targets, double periodsPerYear, List<CovarianceScore> scores, List<String> notes) {
    public CovarianceResult {
        scores = List.copyOf(scores);
        notes = List.copyOf(notes);
    }

    /** The model with the lowest mean QLIKE. */
    public CovarianceScore best() {
        return scores.stream()
                .min(Comparator.comparingDouble(score -> score.run().qlike()))
                .orElseThrow();
    }
}
