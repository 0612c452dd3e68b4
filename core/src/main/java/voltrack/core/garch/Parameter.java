package voltrack.core.garch;

/**
 * One coordinate of the optimizer.
 *
 * @param name what the model reports in its place
 * @param lower its least value
 * @param upper its greatest value
 * @param persistence its weight in the persistence, which may not exceed 1
 */
record Parameter(String name, double lower, double upper, double persistence) {
    static Parameter free(String name) {
        return new Parameter(name, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0);
    }

    static Parameter nonNegative(String name, double persistence) {
        return new Parameter(name, 0, Double.POSITIVE_INFINITY, persistence);
    }
}
