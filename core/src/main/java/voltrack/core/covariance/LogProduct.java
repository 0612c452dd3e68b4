package voltrack.core.covariance;

/** A sum of logarithms, taken as the logarithm of a running product. Factors must lie within 1e-150 and 1e150. */
final class LogProduct {
    private double product = 1;
    private double sum;

    void times(double factor) {
        product *= factor;
        if (product < 1e-150 || product > 1e150) {
            sum += StrictMath.log(product);
            product = 1;
        }
    }

    double log() {
        return sum + StrictMath.log(product);
    }
}
