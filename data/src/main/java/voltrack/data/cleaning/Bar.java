package voltrack.data.cleaning;

import java.util.Arrays;
import voltrack.data.layout.BarField;
import voltrack.data.layout.ColumnGroup;
import voltrack.data.layout.RowBlock;

/** What one row says about one series. It is filled anew for each row. */
public final class Bar {
    public final ColumnGroup.Places places;
    public long stamp;
    long line;
    public double value;

    /** Whether the value is the last thing in a file that ends in mid-line. */
    boolean mayBeCut;

    private final double[] figures = new double[BarField.COUNT];

    public Bar(ColumnGroup.Places places) {
        this.places = places;
        Arrays.fill(figures, Double.NaN);
    }

    public Bar load(RowBlock block, int row) {
        stamp = block.times[row];
        line = block.lines[row];
        value = block.values[places.value()][row];
        mayBeCut = line == block.cutLine && places.column() == block.cutColumn;
        if (places.figures().length > 0) {
            loadFigures(block, row);
        }
        return this;
    }

    private void loadFigures(RowBlock block, int row) {
        for (int i = 0; i < figures.length; i++) {
            if (places.figures()[i] >= 0) {
                figures[i] = block.number(row, places.figures()[i]);
            }
        }
    }

    public Bar load(long stamp, long line, double[] numbers, int cutColumn) {
        this.stamp = stamp;
        this.line = line;
        value = numbers[places.value()];
        mayBeCut = places.column() == cutColumn;
        for (int i = 0; i < places.figures().length; i++) {
            if (places.figures()[i] >= 0) {
                figures[i] = numbers[places.figures()[i]];
            }
        }
        return this;
    }

    /** NaN where the file has none. */
    @SuppressWarnings("EnumOrdinal") // An array is the only map quick enough for every row.
    public double get(BarField figure) {
        return figures[figure.ordinal()];
    }

    /** Whether there is an open, high, low and close, and the range holds the other two. */
    boolean isWhole() {
        double open = get(BarField.OPEN);
        double close = get(BarField.CLOSE);
        return get(BarField.LOW) <= open
                && get(BarField.LOW) <= close
                && get(BarField.HIGH) >= open
                && get(BarField.HIGH) >= close;
    }

    /** Of two rows for one time, whether the first has nearly all the volume, and so is the market and not an odd lot. */
    public static boolean outweighs(double volume, double other) {
        return volume > 0 && volume >= 19 * other;
    }
}
