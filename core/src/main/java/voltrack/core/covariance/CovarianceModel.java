package voltrack.core.covariance;

/** A way to forecast the covariance matrix of a panel. It is given the past, and then one period at a time. */
@FunctionalInterface
public interface CovarianceModel {
    /** A new forecaster that has seen all of {@code history}, and whose next forecast is for the period after it. */
    CovarianceForecaster start(Panel history);
}
