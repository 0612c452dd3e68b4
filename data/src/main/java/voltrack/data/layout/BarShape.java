package voltrack.data.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import voltrack.core.spec.UsageException;
import voltrack.data.reading.Reading;

/** Recognizes bars and volumes from their values, where the headers are absent or in an unknown language. */
final class BarShape {
    private static final int MOST_COLUMNS = 14;
    private static final int ENOUGH_ROWS = 10;
    private static final List<Field> FIELDS =
            List.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE, Field.ADJUSTED_CLOSE);

    private final List<Heading> columns;
    private final double[][] values;
    private final int direction;

    private BarShape(List<Heading> columns, Sample sample, Numbers numbers, int direction) {
        this.columns = columns;
        this.direction = direction;
        values = new double[columns.size()][sample.data().size()];
        for (int i = 0; i < values.length; i++) {
            for (int row = 0; row < values[i].length; row++) {
                values[i][row] =
                        numbers.parse(sample.data().get(row).cell(columns.get(i).column()));
            }
        }
    }

    /**
     * The same columns, with the fields filled in if four neighbours form bars, or else less any volumes.
     *
     * @param direction as given by {@link TimeColumns#direction}
     */
    static List<Heading> label(List<Heading> columns, Sample sample, Numbers numbers, int direction) {
        return columns.size() < 2 || columns.size() > MOST_COLUMNS
                ? columns
                : new BarShape(columns, sample, numbers, direction).label();
    }

    private List<Heading> label() {
        for (int first = 0; first + 4 <= values.length; first++) {
            if (areBars(
                    first,
                    first + 1,
                    first + 2,
                    first + 3,
                    columns.get(0).text().isEmpty())) {
                return opensAtLastClose(first + 3, first)
                        ? labelled(first + 3, first + 1, first + 2, first)
                        : labelled(first, first + 1, first + 2, first + 3);
            }
        }
        for (int first = 0; first + 4 <= values.length; first++) {
            for (int pair = 0; pair < 16; pair++) {
                int high = first + pair / 4;
                int low = first + pair % 4;
                List<Integer> rest = new ArrayList<>(List.of(first, first + 1, first + 2, first + 3));
                rest.removeAll(List.of(high, low));
                if (high != low && areBars(rest.get(0), high, low, rest.get(1), false)) {
                    return inOtherOrder(high, low, rest);
                }
            }
        }
        return withoutVolumes();
    }

    private List<Heading> inOtherOrder(int high, int low, List<Integer> rest) {
        for (int side = 0; side < 2; side++) {
            int open = rest.get(side);
            int close = rest.get(1 - side);
            if (opensAtLastClose(open, close)
                    || (columns.get(open).isNamed("o") && columns.get(close).isNamed("c"))) {
                return labelled(open, high, low, close);
            }
        }
        throw new UsageException("the columns look like bars, but the close could be "
                + Reading.quote(columns.get(rest.get(0)).label()) + " or "
                + Reading.quote(columns.get(rest.get(1)).label()) + "; give --column");
    }

    private List<Heading> labelled(int open, int high, int low, int close) {
        List<Integer> places = new ArrayList<>(List.of(open, high, low, close));
        List<Heading> labelled = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (places.size() < FIELDS.size() && !places.contains(i) && isAdjusted(values[i], values[close])) {
                places.add(i);
            }
            Field field = places.contains(i) ? FIELDS.get(places.indexOf(i)) : Field.OTHER;
            // Vendors put the volume straight after the prices, and unlike a price it leaps from row to row.
            if (i == Collections.max(places) + 1 && field == Field.OTHER && !(meanMove(values[i], 1) < 0.1)) {
                field = Field.VOLUME;
            }
            labelled.add(new Heading(columns.get(i).column(), columns.get(i).text(), field, ""));
        }
        return labelled;
    }

    /** High and low bound the other two. So may two assets of a panel, so more is asked where the rows can show it. */
    private boolean areBars(int open, int high, int low, int close, boolean unnamed) {
        int rows = 0;
        int outside = 0;
        int touching = 0;
        int rises = 0;
        int falls = 0;
        int narrow = 0;
        for (int row = 0; row < values[open].length; row++) {
            double top = Math.max(values[open][row], values[close][row]);
            double bottom = Math.min(values[open][row], values[close][row]);
            if (bottom > 0 && values[high][row] > 0 && values[low][row] > 0) {
                rows++;
                outside += top > values[high][row] || bottom < values[low][row] ? 1 : 0;
                touching += top == values[high][row] || bottom == values[low][row] ? 1 : 0;
                narrow += values[high][row] < 1.25 * values[low][row] ? 1 : 0;
                rises += values[close][row] > values[open][row] ? 1 : 0;
                falls += values[close][row] < values[open][row] ? 1 : 0;
            }
        }
        boolean crossing = rows >= ENOUGH_ROWS && 10 * Math.min(rises, falls) >= rows;
        boolean joined = direction == 0
                || rows < ENOUGH_ROWS
                || 10 * touching > rows
                || opensAtLastClose(open, close)
                || opensAtLastClose(close, open);
        return rows > 0 && outside <= rows / 30 && 2 * narrow > rows && (crossing || unnamed) && joined;
    }

    /** An open lies a night from the close before it, but a close lies two sessions from the open before it. */
    private boolean opensAtLastClose(int open, int close) {
        double[] opens = values[open];
        double[] closes = values[close];
        int rows = 0;
        int nearer = 0;
        for (int row = 1; row < opens.length; row++) {
            int later = direction > 0 ? row : row - 1;
            int earlier = direction > 0 ? row - 1 : row;
            double margin = Math.abs(closes[later] - opens[earlier]) - Math.abs(opens[later] - closes[earlier]);
            rows += Math.abs(margin) > 0 ? 1 : 0;
            nearer += margin > 0 ? 1 : 0;
        }
        // By chance half would be nearer; this is three standard errors more.
        return direction != 0 && 2 * nearer > rows + 3 * Math.sqrt(rows);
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

    /** Beside a calm column, whole numbers that leap from row to row and do not wander off are counts, not prices. */
    private List<Heading> withoutVolumes() {
        List<Heading> kept = new ArrayList<>();
        boolean calm = false;
        for (int i = 0; i < values.length; i++) {
            double step = meanMove(values[i], 1);
            calm |= step < 0.03;
            // Over nine rows a price moves three times as far as over one.
            boolean counts = step > 0.2
                    && meanMove(values[i], 9) < 1.7 * step
                    && Arrays.stream(values[i]).allMatch(value -> value >= 100 && value % 1 == 0);
            if (!counts) {
                kept.add(columns.get(i));
            }
        }
        return calm && values[0].length >= Sample.ENOUGH_VALUES ? kept : columns;
    }

    private static double meanMove(double[] column, int lag) {
        double sum = 0;
        for (int row = lag; row < column.length; row++) {
            sum += Math.abs(Math.log(column[row] / column[row - lag]));
        }
        return sum / (column.length - lag);
    }
}
