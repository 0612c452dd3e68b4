package voltrack.backtest.covariance;

import java.util.Comparator;
import java.util.List;
import voltrack.backtest.result.ModelFailure;
import voltrack.core.series.Timeline;

/**
 * The outcome of a {@link CovarianceBacktest}.
 *
 * @param targets the scored periods, to which every path of every run is aligned
 * @param periodsPerYear the panel's rows in a year
 * @param hasChanges whether any series is a change in its own unit, so that volatilities are not percentages
 * @param scores one per model that ran, in the order given
 * @param failures the models that did not
 * @param notes whole sentences on assets that joined, left or were not scored
 */
public record CovarianceResult(
        Timeline targets,
        double periodsPerYear,
        boolean hasChanges,
        List<CovarianceScore> scores,
        List<ModelFailure> failures,
        List<String> notes) {
    public CovarianceResult {
        scores = List.copyOf(scores);
        failures = List.copyOf(failures);
        notes = List.copyOf(notes);
    }

    /** The model with the lowest mean QLIKE. */
    public CovarianceScore best() {
        return scores.stream()
                .min(Comparator.comparingDouble(score -> score.run().qlike()))
                .orElseThrow();
    }
}
