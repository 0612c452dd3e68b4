package voltrack.core.tracker;

import java.util.List;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.LearningRate;
import voltrack.core.spec.Family;

/** Registers the trackers. */
public final class TrackerModels {
    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of(
            new Family<>(
                    "riskmetrics",
                    "The variance tracker at alpha = 0.06",
                    List.of(),
                    arguments -> new VarianceTracker(LearningRate.RISKMETRICS)),
            new Family<>(
                    "tracker",
                    "The variance tracker h + alpha (r^2 - h)",
                    LearningRate.OPTIONS,
                    arguments ->
                            new VarianceTracker(LearningRate.from(arguments).orElse(LearningRate.RISKMETRICS))));

    private TrackerModels() {}
}
