package voltrack.core.equation;

import java.util.List;

/**
 * An arithmetic expression. An equation is stated once in terms, and its derivatives and its loops over many windows are
 * worked out from that statement. Immutable.
 */
public final class Term {
    enum Operation {
        INPUT,
        CONSTANT,
        SUM,
        PRODUCT,
        RECIPROCAL,
        EXP,
        LOG,
        LOG_GAMMA,
        ABS,
        NEGATIVE_PART
    }

    final Operation operation;
    final List<Term> operands;
    final double constant;

    private Term(Operation operation, double constant, Term... operands) {
        this.operation = operation;
        this.constant = constant;
        this.operands = List.of(operands);
    }

    static Term input() {
        return new Term(Operation.INPUT, 0);
    }

    /** A constant. */
    public static Term of(double value) {
        return new Term(Operation.CONSTANT, value);
    }

    /** This plus another. */
    public Term plus(Term other) {
        return new Term(Operation.SUM, 0, this, other);
    }

    /** This plus a constant. */
    public Term plus(double other) {
        return plus(of(other));
    }

    /** This less another. */
    public Term minus(Term other) {
        return plus(other.times(-1));
    }

    /** This times another. */
    public Term times(Term other) {
        return new Term(Operation.PRODUCT, 0, this, other);
    }

    /** This times a constant. */
    public Term times(double other) {
        return times(of(other));
    }

    /** This divided by another. */
    public Term over(Term other) {
        return times(other.apply(Operation.RECIPROCAL));
    }

    /** This times itself. */
    public Term squared() {
        return times(this);
    }

    /** This, which must not be negative, to a power. */
    public Term pow(Term exponent) {
        return log().times(exponent).exp();
    }

    /** The square root. */
    public Term sqrt() {
        return pow(of(0.5));
    }

    /** The exponential. */
    public Term exp() {
        return apply(Operation.EXP);
    }

    /** The natural logarithm. Zero counts as 1e-100, so that a power of a zero return is about zero. */
    public Term log() {
        return apply(Operation.LOG);
    }

    /** The logarithm of the gamma function. */
    public Term logGamma() {
        return apply(Operation.LOG_GAMMA);
    }

    /** The absolute value. */
    public Term abs() {
        return apply(Operation.ABS);
    }

    /** This where it is negative, and otherwise zero. */
    public Term negativePart() {
        return apply(Operation.NEGATIVE_PART);
    }

    private Term apply(Operation function) {
        return new Term(function, 0, this);
    }
}
