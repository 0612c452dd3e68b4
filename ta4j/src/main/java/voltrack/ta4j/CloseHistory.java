package voltrack.ta4j;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ta4j.core.BarSeries;
import voltrack.core.series.Returns;

/** The closes of a bar series, remembered for a while after a moving series has dropped their bars. */
final class CloseHistory {
    private final BarSeries series;
    private final int memory;
    private double[] closes = new double[16];
    /** The series' index of {@code closes[0]}. */
    private int first;

    private int size;

    /** Remembers enough for {@code memory} returns before the oldest bar in the series. */
    CloseHistory(BarSeries series, int memory) {
        this.series = series;
        this.memory = memory;
    }

    /** Takes in the bars added since the last call, and reads again the one that was last then: it may have changed. */
    void update() {
        if (series.isEmpty()) {
            return;
        }
        int from = first + Math.max(size - 1, 0);
        if (from < series.getBeginIndex()) {
            // Bars were dropped before their final close was seen, so what is remembered no longer joins up.
            from = series.getBeginIndex();
            first = from;
        }
        size = from - first;
        for (int index = from; index <= series.getEndIndex(); index++) {
            if (size == closes.length) {
                makeRoom();
            }
            closes[size++] = Bars.close(series.getBar(index));
        }
    }

    /** Forgets the closes that no bar still in the series can need. */
    private void makeRoom() {
        int oldest = Math.min(series.getBeginIndex() - first, size - 1);
        for (int usable = 0; oldest > 0 && usable <= memory; ) {
            usable += Double.isNaN(closes[--oldest]) ? 0 : 1;
        }
        size -= oldest;
        first += oldest;
        closes = Arrays.copyOfRange(closes, oldest, oldest + 2 * size);
    }

    /** The series' index of the oldest close that is remembered. */
    int first() {
        return first;
    }

    /** NaN for a bar with no positive close. */
    double close(int index) {
        return closes[index - first];
    }

    /** The last {@code window} returns up to a bar, bridging bars with no close; null if there are fewer. */
    @Nullable
    Returns windowEndingAt(int index, int window) {
        if (index - first < window) {
            return null;
        }
        double[] returns = new double[window];
        int missing = window;
        double later = Double.NaN;
        for (int at = index - first; at >= 0 && missing > 0; at--) {
            if (!Double.isNaN(closes[at])) {
                if (!Double.isNaN(later)) {
                    returns[--missing] = Math.log(later / closes[at]);
                }
                later = closes[at];
            }
        }
        return missing > 0 ? null : Returns.ofUnsafe(returns);
    }
}
