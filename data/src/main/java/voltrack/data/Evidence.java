package voltrack.data;

/** What one column's values, oldest first, say about being prices or returns. */
final class Evidence {
    /** With fewer values than this, only their signs and sizes count. */
    static final int ENOUGH = 20;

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

    final String name;
    final int count;
    /** The mean absolute value of those that are not zero. */
    final double size;

    final double largest;
    /** Whether there are enough values, and none has more than two decimal places. */
    final boolean inHundredths;

    final Shape shape;

    Evidence(String name, double[] values, int length) {
        this.name = name;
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
}
