package voltrack.data;

import java.util.ArrayList;
import java.util.List;
import voltrack.core.spec.UsageException;

/** Recognizes open, high, low and close from their values, where the headers are absent or in an unknown language. */
final class BarShape {
    private static final int MOST_COLUMNS = 14;
    private static final int ENOUGH_ROWS = 10;

    private BarShape() {}

    /** The same columns, with the fields filled in if four neighbours form bars. */
    static List<Heading> label(List<Heading> columns, Sample sample, Numbers numbers) {
        if (columns.size() < 4 || columns.size() > MOST_COLUMNS) {
            return columns;
        }
        double[][] values = new double[columns.size()][sample.data().size()];
        for (int i = 0; i < values.length; i++) {
            for (int row = 0; row < values[i].length; row++) {
                values[i][row] =
                        numbers.parse(sample.data().get(row).cell(columns.get(i).column()));
            }
        }
        boolean unnamed = columns.get(0).text().isEmpty();
        for (int first = 0; first + 4 <= values.length; first++) {
            if (areBars(values[first], values[first + 1], values[first + 2], values[first + 3], unnamed)) {
                return labelled(
                        columns, first, first + 4 < values.length && isAdjusted(values[first + 4], values[first + 3]));
            }
        }
        for (int first = 0; first + 4 <= values.length; first++) {
            refuseOtherOrders(columns.subList(first, first + 4), List.of(values).subList(first, first + 4));
        }
        return columns;
    }

    private static List<Heading> labelled(List<Heading> columns, int open, boolean adjusted) {
        List<Field> fields =
                List.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE, adjusted ? Field.ADJUSTED_CLOSE : Field.OTHER);
        List<Heading> labelled = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Field field = i >= open && i < open + fields.size() ? fields.get(i - open) : Field.OTHER;
            labelled.add(new Heading(columns.get(i).column(), columns.get(i).text(), field, ""));
        }
        return labelled;
    }

    private static void refuseOtherOrders(List<Heading> columns, List<double[]> values) {
        for (int high = 0; high < 4; high++) {
            for (int low = 0; low < 4; low++) {
                List<Integer> rest = new ArrayList<>(List.of(0, 1, 2, 3));
                rest.removeAll(List.of(high, low));
                if (high != low
                        && areBars(
                                values.get(rest.get(0)),
                                values.get(high),
                                values.get(low),
                                values.get(rest.get(1)),
                                false)) {
                    throw new UsageException("the columns look like bars, but the close could be "
                            + Reading.quote(columns.get(rest.get(0)).label()) + " or "
                            + Reading.quote(columns.get(rest.get(1)).label()) + "; give --column");
                }
            }
        }
    }

    /** High and low bound the others, and the close is sometimes near each, as four separate assets would not be. */
    private static boolean areBars(double[] open, double[] high, double[] low, double[] close, boolean lenient) {
        int rows = 0;
        int outside = 0;
        int nearHigh = 0;
        int nearLow = 0;
        int narrow = 0;
        for (int row = 0; row < open.length; row++) {
            if (open[row] > 0 && high[row] > 0 && low[row] > 0 && close[row] > 0) {
                rows++;
                outside += Math.max(open[row], close[row]) > high[row] || Math.min(open[row], close[row]) < low[row]
                        ? 1
                        : 0;
                narrow += high[row] < 1.25 * low[row] ? 1 : 0;
                nearHigh += close[row] > open[row] ? 1 : 0;
                nearLow += close[row] < open[row] ? 1 : 0;
            }
        }
        boolean varied = rows >= ENOUGH_ROWS && 10 * Math.min(nearHigh, nearLow) >= rows;
        return rows > 0 && outside <= rows / 30 && 2 * narrow > rows && (varied || lenient);
    }

    /** An adjusted close keeps its ratio to the close, but for dividends and splits. */
    private static boolean isAdjusted(double[] candidate, double[] close) {
        int steady = 0;
        for (int row = 1; row < close.length; row++) {
            double change = candidate[row] / close[row] * close[row - 1] / candidate[row - 1];
            steady += Math.abs(change - 1) < 1e-4 && close[row] != close[row - 1] ? 1 : 0;
        }
        return steady > 0.7 * close.length;
    }
}
