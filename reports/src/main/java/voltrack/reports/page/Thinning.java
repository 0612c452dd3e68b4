package voltrack.reports.page;

import java.util.Arrays;
import voltrack.reports.page.Trace.Shape;

/** Cuts a line down to its ends and the lowest and highest point of each stretch, so that no spike is lost. */
final class Thinning {
    private Thinning() {}

    /** At most {@code points + 2} of the shape's own points, and those at {@code pinned}. An empty stretch stays a gap. */
    static Shape thin(Shape shape, int points, double... pinned) {
        int size = shape.x().length;
        if (size <= points) {
            return shape;
        }
        int stretches = points / 2;
        int[] kept = new int[2 * stretches + 2 + pinned.length];
        int count = 1;
        for (int stretch = 0; stretch < stretches; stretch++) {
            int from = (int) ((long) size * stretch / stretches);
            int to = (int) ((long) size * (stretch + 1) / stretches);
            count = keepExtremes(shape.y(), from, to, kept, count);
        }
        count = keep(kept, count, size - 1);
        count = pin(shape.x(), pinned, kept, count);
        return new Shape(shape.kind(), pick(shape.x(), kept, count), pick(shape.y(), kept, count));
    }

    private static int pin(double[] x, double[] pinned, int[] kept, int count) {
        int all = count;
        for (double at : pinned) {
            kept[all++] = Math.max(0, Arrays.binarySearch(x, at));
        }
        Arrays.sort(kept, 0, all);
        int distinct = 1;
        for (int i = 1; i < all; i++) {
            distinct = keep(kept, distinct, kept[i]);
        }
        return distinct;
    }

    private static int keepExtremes(double[] y, int from, int to, int[] kept, int count) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        int lowest = from;
        int highest = from;
        for (int i = from; i < to; i++) {
            if (y[i] < low) {
                low = y[i];
                lowest = i;
            }
            if (y[i] > high) {
                high = y[i];
                highest = i;
            }
        }
        return keep(kept, keep(kept, count, Math.min(lowest, highest)), Math.max(lowest, highest));
    }

    private static int keep(int[] kept, int count, int index) {
        if (kept[count - 1] == index) {
            return count;
        }
        kept[count] = index;
        return count + 1;
    }

    private static double[] pick(double[] values, int[] kept, int count) {
        double[] picked = new double[count];
        for (int i = 0; i < count; i++) {
            picked[i] = values[kept[i]];
        }
        return picked;
    }
}
