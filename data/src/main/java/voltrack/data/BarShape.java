package voltrack.data;

import java.util.ArrayList;
import java.util.List;
import voltrack.core.spec.UsageException;

/** Recognizes open, high, low and close from their values, where the headers are absent or in an unknown language. */
final class BarShape {
    private static final int MOST_COLUMNS = 14;
    private static final int ENOUGH_ROWS = 10;
    private static final List<Field> FIELDS =
            List.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE, Field.ADJUSTED_CLOSE);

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
        for (int open = 0; open + 4 <= values.length; open++) {
            if (areBars(values[open], values[open + 1], values[open + 2], values[open + 3], unnamed)) {
                boolean adjusted = open + 4 < values.length && isAdjusted(values[open + 4], values[open + 3]);
                return labelled(columns, List.of(open, open + 1, open + 2, open + 3, adjusted ? open + 4 : -1));
            }
        }
        for (int first = 0; first + 4 <= values.length; first++) {
            for (int pair = 0; pair < 16; pair++) {
                int high = first + pair / 4;
                int low = first + pair % 4;
                List<Integer> rest = new ArrayList<>(List.of(first, first + 1, first + 2, first + 3));
                rest.removeAll(List.of(high, low));
                if (high != low
                        && areBars(values[rest.get(0)], values[high], values[low], values[rest.get(1)], false)) {
                    return inOtherOrder(columns, high, low, rest);
                }
            }
        }
        return columns;
    }

    /** Values alone do not tell the open from the close, but the initials o and c do. */
    private static List<Heading> inOtherOrder(List<Heading> columns, int high, int low, List<Integer> rest) {
        for (int close = 0; close < 2; close++) {
            if (columns.get(rest.get(close)).isNamed("c")
                    && columns.get(rest.get(1 - close)).isNamed("o")) {
                return labelled(columns, List.of(rest.get(1 - close), high, low, rest.get(close)));
            }
        }
        throw new UsageException("the columns look like bars, but the close could be "
                + Reading.quote(columns.get(rest.get(0)).label()) + " or "
                + Reading.quote(columns.get(rest.get(1)).label()) + "; give --column");
    }

    /** The columns with {@link #FIELDS} at the given places. */
    private static List<Heading> labelled(List<Heading> columns, List<Integer> places) {
        List<Heading> labelled = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Field field = places.contains(i) ? FIELDS.get(places.indexOf(i)) : Field.OTHER;
            labelled.add(new Heading(columns.get(i).column(), columns.get(i).text(), field, ""));
        }
        return labelled;
    }

    /** High and low bound the others, and those two often cross, as four separate assets seldom would. */
    private static boolean areBars(double[] open, double[] high, double[] low, double[] close, boolean lenient) {
        int rows = 0;
        int outside = 0;
        int rises = 0;
        int falls = 0;
        int narrow = 0;
        for (int row = 0; row < open.length; row++) {
            if (open[row] > 0 && high[row] > 0 && low[row] > 0 && close[row] > 0) {
                rows++;
                outside += Math.max(open[row], close[row]) > high[row] || Math.min(open[row], close[row]) < low[row]
                        ? 1
                        : 0;
                narrow += high[row] < 1.25 * low[row] ? 1 : 0;
                rises += close[row] > open[row] ? 1 : 0;
                falls += close[row] < open[row] ? 1 : 0;
            }
        }
        boolean varied = rows >= ENOUGH_ROWS && 10 * Math.min(rises, falls) >= rows;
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
