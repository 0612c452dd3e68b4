package voltrack.data.meaning;

import voltrack.data.result.Unit;
import voltrack.data.result.ValueKind;

/**
 * What one series' values are.
 *
 * @param kind prices, returns or changes
 * @param unit the unit in which the file gives them
 * @param divisor what a parsed number is divided by to be decimal, or for a change to be as written
 * @param isLevel whether a move is from one value to the next, rather than a value itself
 */
public record Meaning(ValueKind kind, Unit unit, double divisor, boolean isLevel) {
    /** Far beyond any market, and small enough that a difference is finite. */
    private static final double LARGEST = 1e300;

    public static final Meaning PRICES = new Meaning(ValueKind.PRICE, Unit.DECIMAL, 1, true);

    /** The value of {@code --input} that gives this meaning, and leaves nothing to infer. */
    String input() {
        return kind != ValueKind.CHANGE ? kind.label().replace('_', '-') + "s" : isLevel ? "levels" : "differences";
    }

    public boolean isReturn() {
        return kind == ValueKind.LOG_RETURN || kind == ValueKind.SIMPLE_RETURN;
    }

    /** Whether a move can end at a value. A price must be above zero, and a simple return above -100%. */
    public boolean isUsable(double value) {
        return kind == ValueKind.PRICE
                ? value > 0
                : kind == ValueKind.SIMPLE_RETURN ? value > -divisor : Math.abs(value) < LARGEST;
    }

    /** The decimal log return, or the change, that ends at a usable value. Only a level needs the one before. */
    public double move(double previous, double value) {
        if (kind == ValueKind.PRICE) {
            double ratio = value / previous;
            return ratio > 0 && ratio < Double.POSITIVE_INFINITY
                    ? Math.log(ratio)
                    : Math.log(value) - Math.log(previous);
        }
        double move = (isLevel ? value - previous : value) / divisor;
        return kind == ValueKind.SIMPLE_RETURN ? Math.log1p(move) : move;
    }
}
