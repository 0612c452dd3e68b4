package voltrack.core.recursive;

/** Estimates AR(m), Sharia's section 4.3, by feeding a {@link Regression} each value with its m lags. */
public final class Autoregression implements Resumable {
    private final Recursion recursion;
    private final double[] recent;
    private final double[] row;
    private long seen;

    /** Starts at the given coefficients, lag 1 first. The first m values only fill the lags. */
    public Autoregression(Procedure regression, double... start) {
        recursion = regression.start(start);
        recent = new double[start.length];
        row = new double[start.length + 1];
    }

    /** Takes the next value, whose error has unit scale. */
    public void observe(double value) {
        observe(value, 1);
    }

    /** Takes the next value, whose error has a positive {@code scale} that was known beforehand. */
    public void observe(double value, double scale) {
        if (!(Double.isFinite(value) && scale > 0)) {
            throw new IllegalArgumentException(
                    "need a finite value and a positive scale, got " + value + " and " + scale);
        }
        if (seen >= recent.length) {
            row[0] = value / scale;
            for (int lag = 0; lag < recent.length; lag++) {
                row[lag + 1] = recent[lag] / scale;
            }
            recursion.observe(row);
        }
        System.arraycopy(recent, 0, recent, 1, recent.length - 1);
        recent[0] = value;
        seen++;
    }

    /** The coefficient of the value {@code lag} periods back, from 1. */
    public double coefficient(int lag) {
        return recursion.estimate(lag - 1);
    }

    @Override
    public void exchange(State state) {
        seen = state.exchange(seen);
        state.exchange(recent);
        recursion.exchange(state);
    }
}
