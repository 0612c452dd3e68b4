package voltrack.core.internal;

import voltrack.core.model.Forecaster;
import voltrack.core.series.Period;
import voltrack.core.series.Returns;

/** Brings a new forecaster to the end of its history. */
public final class Replay {
    private Replay() {}

    /** Shows {@code forecaster} every period of {@code history}, and returns it. */
    public static <F extends Forecaster> F through(Returns history, F forecaster) {
        Period.Cursor periods = new Period.Cursor(history);
        for (int t = 0; t < history.size(); t++) {
            forecaster.observe(periods.at(t));
        }
        return forecaster;
    }
}
