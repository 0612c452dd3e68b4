package voltrack.core.model;

/** A distribution with mean 0 and variance 1, as far as value at risk and expected shortfall need it. */
public interface ErrorDistribution {
    /** The value that a draw falls below with the given probability, in (0, 1). */
    double quantile(double probability);

    /** The mean of the draws that fall below {@code quantile(probability)}. */
    double tailMean(double probability);

    /** The standard normal distribution. */
    static ErrorDistribution normal() {
        return NormalErrors.INSTANCE;
    }
}
