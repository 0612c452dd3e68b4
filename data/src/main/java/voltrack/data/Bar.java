package voltrack.data;

import java.util.Arrays;

/** What one row says about one series. It is filled anew for each row. */
final class Bar {
    /**
     * Where a series' numbers lie among those that are read from a row.
     *
     * @param column the file's column of its values
     * @param value the place of its value
     * @param figures by {@link Figure}, the place of each or -1; empty if it has none at all
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every row.
    record Places(int column, int value, int[] figures) {
        @SuppressWarnings("EnumOrdinal")
        boolean has(Figure figure) {
            return figures.length > 0 && figures[figure.ordinal()] >= 0;
        }
    }

    final Places places;
    long stamp;
    long line;
    double value;

    /** Whether the value is the last thing in a file that ends in mid-line. */
    boolean mayBeCut;

    private final double[] figures = new double[Figure.COUNT];

    Bar(Places places) {
        this.places = places;
        Arrays.fill(figures, Double.NaN);
    }

    Bar load(Block block, int row) {
        stamp = block.times[row];
        line = block.lines[row];
        value = block.values[places.value][row];
        mayBeCut = line == block.cutLine && places.column == block.cutColumn;
        if (places.figures.length > 0) {
            loadFigures(block, row);
        }
        return this;
    }

    private void loadFigures(Block block, int row) {
        for (int i = 0; i < figures.length; i++) {
            if (places.figures[i] >= 0) {
                figures[i] = block.number(row, places.figures[i]);
            }
        }
    }

    Bar load(StreamRow row) {
        stamp = row.stamp();
        line = row.line();
        value = row.numbers[places.value];
        mayBeCut = places.column == row.cutColumn;
        for (int i = 0; i < places.figures.length; i++) {
            if (places.figures[i] >= 0) {
                figures[i] = row.numbers[places.figures[i]];
            }
        }
        return this;
    }

    /** NaN where the file has none. */
    @SuppressWarnings("EnumOrdinal") // An array is the only map quick enough for every row.
    double get(Figure figure) {
        return figures[figure.ordinal()];
    }

    /** Whether there is an open, high, low and close, and the range holds the other two. */
    boolean isWhole() {
        double open = get(Figure.OPEN);
        double close = get(Figure.CLOSE);
        return get(Figure.LOW) <= open
                && get(Figure.LOW) <= close
                && get(Figure.HIGH) >= open
                && get(Figure.HIGH) >= close;
    }

    /** Of two rows for one time, whether the first has nearly all the volume, and so is the market and not an odd lot. */
    static boolean outweighs(double volume, double other) {
        return volume > 0 && volume >= 19 * other;
    }
}
