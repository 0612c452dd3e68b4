package voltrack.core.adaptive;

import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/** A variance forecast that tunes itself, with no fitting and constant work per return. */
public record AdaptiveTracker() implements VolatilityModel {
    @Override
    public Forecaster start(Returns history) {
        Forecaster running = new Mixture(TrackedVariance.seed(history));
        for (int t = 0; t < history.size(); t++) {
            running.observe(history.get(t), history.realizedVariance(t));
        }
        return running;
    }
}
