package voltrack.core.simulate;

/**
 * The true correlation of the standardized returns z: Engle's DCC, {@code Q[t+1] = (1 - a - b) R + a z z' + b Q[t]}
 * scaled to a unit diagonal, from {@code Q[1] = R}. With a = 0 it stays at R.
 *
 * @param rho every off-diagonal entry of R, in [0, 1)
 * @param a the weight of the newest outer product
 * @param b the weight of the last Q
 */
public record Correlation(double rho, double a, double b) {
    /** Independent series. */
    public static final Correlation NONE = constant(0);

    public Correlation {
        if (!(rho >= 0 && rho < 1)) {
            throw new IllegalArgumentException("rho must be in [0, 1), got " + rho);
        }
        if (!(a >= 0 && b >= 0 && a + b < 1)) {
            throw new IllegalArgumentException("need a and b >= 0 and a + b < 1, got a " + a + " and b " + b);
        }
    }

    /** The same correlation for every pair, in every period. */
    public static Correlation constant(double rho) {
        return new Correlation(rho, 0, 0);
    }

    /** Whether the correlation moves through time. */
    public boolean isDynamic() {
        return a > 0;
    }

    boolean isNone() {
        return rho == 0 && a == 0;
    }
}
