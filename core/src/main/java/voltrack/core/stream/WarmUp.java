package voltrack.core.stream;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import voltrack.core.recursive.State;

/**
 * An estimate of one series that takes its scale from its first 100 values, counted from the first that is not zero.
 * Until it has them all it starts afresh on those so far, so that every row has an answer and none sees its future.
 */
final class WarmUp implements Estimate {
    private static final int LENGTH = 100;

    private final Function<double[], Estimate> start;
    private final double[] first = new double[LENGTH];
    private int count;
    private @Nullable Estimate estimate;

    /** {@code start} makes an estimate that has seen the given values. */
    WarmUp(Function<double[], Estimate> start) {
        this.start = start;
    }

    @Override
    public void observe(double... row) {
        if (estimate != null && count == LENGTH) {
            estimate.observe(row);
        } else if (count > 0 || row[0] != 0) {
            first[count] = row[0];
            estimate = start.apply(Arrays.copyOf(first, count + 1));
            count++;
        }
    }

    @Override
    public double value(int quantity) {
        return estimate == null ? Double.NaN : estimate.value(quantity);
    }

    @Override
    public boolean isHeld() {
        return estimate != null && estimate.isHeld();
    }

    @Override
    public void exchange(State state) {
        count = (int) state.exchange((long) count);
        state.exchange(first);
        if (estimate == null && count > 0) {
            estimate = start.apply(Arrays.copyOf(first, count));
        }
        if (estimate != null) {
            estimate.exchange(state);
        }
    }
}
