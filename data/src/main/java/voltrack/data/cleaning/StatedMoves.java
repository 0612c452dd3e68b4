package voltrack.data.cleaning;

import voltrack.core.recursive.State;
import voltrack.data.layout.BarField;

/**
 * What a file's own columns say a price's return was: a previous close, a return, a change or a split factor. They allow
 * for corporate actions, which the ratio of two raw closes does not.
 *
 * <p>A header does not say whether its column is of these prices, nor in what unit. So each reading is believed only
 * once it has agreed with the prices on the rows before.
 */
final class StatedMoves {
    /** A way to read a column as the ratio of a price to the one before. */
    private enum Form {
        PREVIOUS_CLOSE,
        SIMPLE,
        SIMPLE_PERCENT,
        LOG,
        LOG_PERCENT,
        NET;

        double ratio(Bar bar) {
            double own = bar.get(BarField.OWN_MOVE);
            return switch (this) {
                case PREVIOUS_CLOSE -> bar.value / bar.get(BarField.PREVIOUS_CLOSE);
                case SIMPLE -> 1 + own;
                case SIMPLE_PERCENT -> 1 + own / 100;
                case LOG -> Math.exp(own);
                case LOG_PERCENT -> Math.exp(own / 100);
                case NET -> bar.value / (bar.value - own);
            };
        }
    }

    private static final Form[] FORMS = Form.values();
    private static final int ENOUGH_ROWS = 3;

    /** The rows after which the errors are known well enough, and are no longer measured. */
    private static final int MOST_ROWS = 250;

    /** A form is believed if its errors come to less than this share of the moves. */
    private static final double MOST_ERROR = 0.1;

    /** Less than this is rounding, or a row that the file lacks in a quiet market. */
    private static final double LEAST_DISAGREEMENT = 0.002;

    private final double[] errors = new double[FORMS.length];
    private double rows;
    private double moves;
    private double lastFactor = 1;

    /** The file's own log return, where it is believed and is not that of the prices; and otherwise NaN. */
    double instead(Bar bar, double previous) {
        if (Double.isNaN(bar.get(BarField.OWN_MOVE)) && Double.isNaN(bar.get(BarField.PREVIOUS_CLOSE))) {
            return Double.NaN;
        }
        double ratio = bar.value / previous;
        int best = 0;
        for (int i = 1; i < errors.length; i++) {
            best = errors[i] < errors[best] ? i : best;
        }
        double own = rows >= ENOUGH_ROWS && errors[best] < MOST_ERROR * moves ? FORMS[best].ratio(bar) : Double.NaN;
        // Vendors write a change of zero where they have none.
        if (own > 0
                && own != 1
                && own < Double.POSITIVE_INFINITY
                && Math.abs(own / ratio - 1) > LEAST_DISAGREEMENT + 10 * errors[best] / rows) {
            return Math.log(own);
        }
        double move = Math.abs(ratio - 1);
        if (rows < MOST_ROWS && move > 0 && move < Splits.LEAST_JUMP) {
            rows++;
            moves += move;
            for (int i = 0; i < errors.length; i++) {
                double error = Math.abs(FORMS[i].ratio(bar) - ratio);
                errors[i] += error < move ? error : move;
            }
        }
        return Double.NaN;
    }

    /**
     * The new shares for each old one, where the split column has changed and the price has moved to match; and
     * otherwise 1. Some vendors list splits beside prices that they have adjusted already.
     */
    double split(Bar bar, double logReturn) {
        double factor = bar.get(BarField.SPLIT_FACTOR) > 0 ? bar.get(BarField.SPLIT_FACTOR) : 1;
        double before = lastFactor;
        lastFactor = factor;
        double found = 1;
        if (factor != before) {
            double least = Math.abs(logReturn) / 3;
            // The column may give each split or their running product, and either way up.
            for (double ratio : new double[] {factor, 1 / factor, factor / before, before / factor}) {
                double left = Math.abs(logReturn + Math.log(ratio));
                if (left < least && Math.abs(Math.log(ratio)) > 0.04) {
                    least = left;
                    found = ratio;
                }
            }
        }
        return found;
    }

    void exchange(State state) {
        state.exchange(errors);
        rows = state.exchange(rows);
        moves = state.exchange(moves);
        lastFactor = state.exchange(lastFactor);
    }
}
