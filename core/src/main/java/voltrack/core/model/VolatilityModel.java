package voltrack.core.model;

import voltrack.core.series.Returns;

/** A way to forecast the variance of one series. It is given the past, and then one return at a time. */
@FunctionalInterface
public interface VolatilityModel {
    /** A new forecaster that has seen all of {@code history}, and whose next forecast is for the period after it. */
    Forecaster start(Returns history);
}
