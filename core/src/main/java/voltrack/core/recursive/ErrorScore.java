package voltrack.core.recursive;

import java.util.function.DoubleUnaryOperator;

/**
 * What a likelihood recursion needs to know of the errors' density g.
 *
 * @param score {@code -g'(z) / g(z)}
 * @param information the mean square of the score
 */
public record ErrorScore(DoubleUnaryOperator score, double information) {
    /** The standard normal density. */
    public static final ErrorScore NORMAL = new ErrorScore(z -> z, 1);

    public ErrorScore {
        if (!(information > 0 && information < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("information must be positive and finite, got " + information);
        }
    }

    /**
     * Student's t with unit scale. Its information is {@code (nu + 1) / (nu + 3)}. Sharia's section 4.4 prints twice
     * that, which is the tuning constant {@code c = 2} and converges far more slowly.
     */
    public static ErrorScore studentT(double nu) {
        if (!(nu > 0 && nu < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("nu must be positive and finite, got " + nu);
        }
        return new ErrorScore(z -> (nu + 1) * z / (nu + z * z), (nu + 1) / (nu + 3));
    }
}
