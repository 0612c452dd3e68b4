package voltrack.backtest.result;

import java.util.List;

/**
 * The models' scored forecasts at one horizon.
 *
 * @param dates the dates on which all of them are scored
 * @param models the models that forecast at this horizon
 */
public record HorizonResult(ScoredDates dates, List<ScoredModel> models) {
    public HorizonResult {
        models = List.copyOf(models);
    }

    /** The number of periods that each forecast covers. */
    public int horizon() {
        return dates.horizon();
    }
}
