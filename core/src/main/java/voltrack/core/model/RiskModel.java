package voltrack.core.model;

import voltrack.core.series.Returns;

/** A way to forecast the losses of one series directly, with no variance. It is scored by the tests of value at risk. */
@FunctionalInterface
public interface RiskModel {
    /** A new forecaster that has seen all of {@code history}, and whose next forecast is for the period after it. */
    RiskForecaster start(Returns history);
}
