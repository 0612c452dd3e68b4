package voltrack.core.equation;

/**
 * A parameter to be estimated.
 *
 * @param name what tables call it
 * @param lower its least value
 * @param upper its greatest value
 * @param persistence its weight in the persistence, which may not exceed 1
 * @param power the power of the returns' unit that it has: 2 for a variance, and 0 for a pure number
 */
public record Parameter(String name, double lower, double upper, double persistence, double power) {
    /** A pure number between two bounds. */
    public static Parameter between(String name, double lower, double upper) {
        return new Parameter(name, lower, upper, 0, 0);
    }

    /** A pure number with no bounds. */
    public static Parameter free(String name) {
        return between(name, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** A pure number, at least 0, with a weight in the persistence. */
    public static Parameter nonNegative(String name, double persistence) {
        return new Parameter(name, 0, Double.POSITIVE_INFINITY, persistence, 0);
    }

    /** At least 0, and in a power of the returns' unit, as GARCH's omega is in their square. */
    public static Parameter inUnit(String name, double power) {
        return new Parameter(name, 0, Double.POSITIVE_INFINITY, 0, power);
    }
}
