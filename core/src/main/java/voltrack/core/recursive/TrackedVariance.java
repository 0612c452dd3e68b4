package voltrack.core.recursive;

import voltrack.core.internal.Observations;
import voltrack.core.series.Returns;
import voltrack.core.spec.Internal;
import voltrack.core.spec.UsageException;

/**
 * Scheme (3.1) for a variance that must serve as a forecast: {@code h + alpha (r^2 - h)}, kept positive and finite.
 *
 * <p>A long run of exact zeros is a stale price, not a vanishing risk. So one run may take the variance down to a
 * quarter of its value before the run, and no further. At alpha = 0.06 that first matters on the 23rd zero in a row.
 */
@Internal
public final class TrackedVariance implements Resumable {
    /** The least share of the variance that a run of zeros leaves. */
    public static final double STALE_FLOOR = 0.25;

    private double value;
    private double beforeZeros;

    /** Starts at a positive variance. */
    public TrackedVariance(double start) {
        if (!(start > 0)) {
            throw new IllegalArgumentException("the starting variance must be positive, got " + start);
        }
        value = Observations.capped(start);
        beforeZeros = value;
    }

    /**
     * The variance that a tracker starts from: the mean realized variance, or mean squared return, of {@code history}.
     *
     * @throws UsageException if nothing in {@code history} has moved, so that it has no scale
     */
    public static double seed(Returns history) {
        double sum = 0;
        for (int t = 0; t < history.size(); t++) {
            sum += history.realizedVariance(t);
        }
        if (Observations.isZero(sum)) {
            throw new UsageException("the first " + history.size()
                    + " returns are all zero, so a tracker has no variance to start from");
        }
        return Observations.capped(sum / history.size());
    }

    /** As {@link #seed}, for a tracker that does not use realized variances. */
    public static double seedFromSquares(Returns history) {
        return seed(history.hasRealizedVariance() ? Returns.ofUnsafe(history.toArray()) : history);
    }

    /** A tracker that starts at the {@link #seed} of {@code history}, and has been run through it at one rate. */
    public static TrackedVariance through(Returns history, double alpha) {
        TrackedVariance variance = new TrackedVariance(seed(history));
        for (int t = 0; t < history.size(); t++) {
            variance.update(history.realizedVariance(t), alpha);
        }
        return variance;
    }

    /** The current variance. */
    public double value() {
        return value;
    }

    /** Moves toward a squared return or a realized variance, at a rate in [0, 1] that may change between steps. */
    public void update(double observed, double alpha) {
        moveTo(Scheme.step(value, Observations.capped(observed), alpha), observed);
    }

    /** Takes the next variance from another recursion that has seen {@code observed}, under the same rule for zeros. */
    public void moveTo(double next, double observed) {
        if (Observations.isZero(observed)) {
            value = Math.max(next, STALE_FLOOR * beforeZeros);
        } else {
            value = next;
            beforeZeros = next;
        }
    }

    /** Whether a run of zeros has taken the variance as low as it may. */
    public boolean isStale() {
        return value <= STALE_FLOOR * beforeZeros;
    }

    @Override
    public void exchange(State state) {
        value = state.exchange(value);
        beforeZeros = state.exchange(beforeZeros);
    }
}
