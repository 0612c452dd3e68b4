package voltrack.data.meaning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import voltrack.data.layout.Heading;
import voltrack.data.layout.RowBlock;
import voltrack.data.layout.Sample;
import voltrack.data.reading.Reading;

/** What one column's values, oldest first, say about being prices or returns. */
public final class Evidence {
    /** With fewer values than this, only their signs and sizes count. */
    public static final int ENOUGH = Sample.ENOUGH_VALUES;

    enum Shape {
        /** Empty, or all zero. */
        SILENT,
        /** Positive, and each value near the last. */
        LEVELS,
        /** Of both signs, and each value unrelated to the last. */
        CHANGES,
        /** Scattered around 1 with no memory: gross returns, or a pegged price. */
        RATIOS,
        UNCLEAR
    }

    public final String name;

    public final Heading heading;

    /** Whether it is one ticker's part of a column, rather than all of one. */
    final boolean isTicker;

    /** What the file calls it, in lower case and with spaces between words. A file's own name says nothing on a pipe. */
    final List<String> titles;

    public final int count;
    /** The mean absolute value of those that are not zero. */
    public final double size;

    public final double largest;

    public final double least;

    /** The mean absolute change from one value to the next. */
    public final double step;

    /** Whether there are enough values, and none has more than two decimal places. */
    final boolean inHundredths;

    final Shape shape;

    private final double[] values;
    private final int length;

    public Evidence(RowBlock block, int source) {
        name = block.name(source);
        heading = block.group.sources.get(source).value();
        isTicker = !block.ticker.isEmpty();
        titles = List.of(words(heading.text()), words(heading.instrument()), words(block.ticker));
        values = block.values[block.group.places.get(source).value()];
        length = block.size;
        double lowest = Double.POSITIVE_INFINITY;
        int seen = 0;
        int nonZero = 0;
        int negative = 0;
        double absolute = 0;
        double steps = 0;
        double fromOne = 0;
        double most = 0;
        double previous = Double.NaN;
        for (int i = 0; i < length; i++) {
            double value = values[i];
            seen += Double.isNaN(value) ? 0 : 1;
            lowest = value < lowest ? value : lowest;
            if (Math.abs(value) > 0) {
                negative += (int) (Double.doubleToRawLongBits(value) >>> 63);
                nonZero++;
                absolute += Math.abs(value);
                fromOne += Math.abs(value - 1);
                steps += Double.isNaN(previous) ? 0 : Math.abs(value - previous);
                most = Math.abs(value) > most ? Math.abs(value) : most;
                previous = value;
            }
        }

        count = seen;
        size = absolute / nonZero;
        largest = most;
        least = lowest;
        step = steps / (nonZero - 1);
        inHundredths = nonZero >= ENOUGH && negative > 0 && areHundredths(values, length);
        if (nonZero == 0) {
            shape = Shape.SILENT;
        } else if (nonZero < ENOUGH && negative == 0) {
            shape = steps > 0.5 * absolute && size < 1 ? Shape.UNCLEAR : Shape.LEVELS;
        } else if (nonZero < ENOUGH) {
            shape = 4 * negative <= nonZero && size > 5 ? Shape.LEVELS : size < 20 ? Shape.CHANGES : Shape.UNCLEAR;
        } else if (steps > 0.5 * absolute) {
            shape = 10 * negative >= nonZero ? Shape.CHANGES : Shape.UNCLEAR;
        } else if (10 * negative >= nonZero) {
            shape = Shape.UNCLEAR;
        } else {
            shape = steps > 1.1 * fromOne && fromOne > 0.001 * nonZero ? Shape.RATIOS : Shape.LEVELS;
        }
    }

    private static boolean areHundredths(double[] values, int length) {
        for (int i = 0; i < length; i++) {
            if (Math.abs(100 * values[i] - Math.rint(100 * values[i])) > 1e-9) {
                return false;
            }
        }
        return true;
    }

    private static String words(String title) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < title.length(); i++) {
            // As in CreditSpread, but not in PnL.
            boolean startsWord = i > 1
                    && Character.isUpperCase(title.charAt(i))
                    && Character.isLowerCase(title.charAt(i - 1))
                    && !title.startsWith("PnL", i - 2);
            words.append(startsWord ? " " : "")
                    .append(title.charAt(i) == '_' ? ' ' : Character.toLowerCase(title.charAt(i)));
        }
        return words.toString();
    }

    private double[] present() {
        return Arrays.stream(values, 0, length)
                .filter(value -> !Double.isNaN(value))
                .toArray();
    }

    /** The correlation of each value with the next: near 1 for a level, and near 0 for its changes. NaN if constant. */
    double autocorrelation() {
        double[] present = present();
        double mean = Arrays.stream(present).average().orElse(0);
        double products = 0;
        double squares = 0;
        for (int i = 0; i < present.length; i++) {
            products += i == 0 ? 0 : (present[i] - mean) * (present[i - 1] - mean);
            squares += (present[i] - mean) * (present[i] - mean);
        }
        return products / squares;
    }

    /** Whether it is a level that goes below zero as a matter of course, and not a price that does so for a day. */
    boolean crossesZero() {
        if (least >= 0 || count < ENOUGH) {
            return false;
        }
        double[] present = present();
        double[] moves = IntStream.range(1, present.length)
                .mapToDouble(i -> Math.abs(present[i] - present[i - 1]))
                .filter(move -> move > 0)
                .sorted()
                .toArray();
        double ordinary = moves.length == 0 ? 0 : 8 * moves[moves.length / 2];
        int below = 0;
        for (int i = 1; i < present.length; i++) {
            double move = Math.abs(present[i] - present[i - 1]);
            if (Math.min(present[i], present[i - 1]) < 0
                    && move > 0
                    && (move < ordinary || Math.max(present[i], present[i - 1]) < 0)) {
                below++;
            }
        }
        return below >= 2;
    }

    static List<Evidence> withShape(List<Evidence> columns, Shape shape) {
        List<Evidence> found = new ArrayList<>();
        for (Evidence column : columns) {
            if (column.shape == shape) {
                found.add(column);
            }
        }
        return found;
    }

    static double medianSize(List<Evidence> columns) {
        double[] sizes = new double[columns.size()];
        int count = 0;
        for (Evidence column : columns) {
            if (column.shape != Shape.SILENT) {
                sizes[count++] = column.size;
            }
        }
        Arrays.sort(sizes, 0, count);
        return count == 0 ? 0 : sizes[count / 2];
    }

    static String names(List<Evidence> columns) {
        return Reading.list(columns.stream().map(column -> column.name).toList());
    }
}
