package voltrack.core.baseline;

import java.util.Arrays;

/**
 * Column sums over the last rows of a stream, in amortized constant time.
 *
 * <p>Nothing is ever subtracted, so a huge value leaves no rounding error behind it. Each time the ring fills, its rows
 * become sums from that row to the end; the window is then one such sum plus the rows that have come since.
 */
final class SlidingSums {
    private final int window;
    private final int width;
    private final double[] ring;
    private final double[] sinceLap;
    private int position;
    private int size;

    SlidingSums(int window, int width) {
        this.window = window;
        this.width = width;
        ring = new double[window * width];
        sinceLap = new double[width];
    }

    /** The number of rows in the window. */
    int size() {
        return size;
    }

    double sum(int column) {
        return ring[position * width + column] + sinceLap[column];
    }

    void add(double[] row) {
        for (int column = 0; column < width; column++) {
            ring[position * width + column] = row[column];
            sinceLap[column] += row[column];
        }
        size = Math.min(size + 1, window);
        if (++position == window) {
            position = 0;
            for (int i = ring.length - width - 1; i >= 0; i--) {
                ring[i] += ring[i + width];
            }
            Arrays.fill(sinceLap, 0);
        }
    }
}
