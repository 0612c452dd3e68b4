package voltrack.core.series;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable run of finite decimal log returns, oldest first, each optionally with a realized variance.
 *
 * <p>A {@link #slice} shares storage with its source but cannot read outside its own range, which is how a model is
 * handed its past without its future.
 */
public final class Returns implements Serializable {
    private static final long serialVersionUID = 1;

    private final double[] values;
    private final double @Nullable [] realized;
    private final int offset;
    private final int size;

    private Returns(double[] values, double @Nullable [] realized, int offset, int size) {
        this.values = values;
        this.realized = realized;
        this.offset = offset;
        this.size = size;
    }

    /** Copies the given log returns. */
    public static Returns of(double... logReturns) {
        return ofUnsafe(logReturns.clone());
    }

    /** Takes over the array without copying it. The caller must not change it afterwards. */
    public static Returns ofUnsafe(double[] logReturns) {
        for (int i = 0; i < logReturns.length; i++) {
            if (!Double.isFinite(logReturns[i])) {
                throw new IllegalArgumentException("returns must be finite, got " + logReturns[i] + " at index " + i);
            }
        }
        return new Returns(logReturns, null, 0, logReturns.length);
    }

    /** The same returns with a measure of each period's variance, in squared decimal units. */
    public Returns withRealizedVariance(double... variances) {
        if (variances.length != size) {
            throw new IllegalArgumentException("need " + size + " realized variances, got " + variances.length);
        }
        for (int i = 0; i < size; i++) {
            if (!(variances[i] >= 0 && variances[i] < Double.POSITIVE_INFINITY)) {
                throw new IllegalArgumentException(
                        "realized variances must be finite and at least 0, got " + variances[i] + " at index " + i);
            }
        }
        return new Returns(size == values.length ? values : toArray(), variances.clone(), 0, size);
    }

    /** The number of returns. */
    public int size() {
        return size;
    }

    /** The log return of period {@code index}. */
    public double get(int index) {
        return values[offset + Objects.checkIndex(index, size)];
    }

    /** Whether realized variances were supplied. */
    public boolean hasRealizedVariance() {
        return realized != null;
    }

    /** The realized variance of period {@code index}, or its squared return where none was supplied. */
    public double realizedVariance(int index) {
        int at = offset + Objects.checkIndex(index, size);
        return realized == null ? values[at] * values[at] : realized[at];
    }

    /** The periods from {@code from}, inclusive, to {@code to}, exclusive, without copying. */
    public Returns slice(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new Returns(values, realized, offset + from, to - from);
    }

    /** The mean squared return: the variance estimate under a zero mean. NaN when empty. */
    public double meanSquare() {
        double sum = 0;
        for (int i = offset; i < offset + size; i++) {
            sum += values[i] * values[i];
        }
        return sum / size;
    }

    /** A copy of the returns. */
    public double[] toArray() {
        return Arrays.copyOfRange(values, offset, offset + size);
    }
}
