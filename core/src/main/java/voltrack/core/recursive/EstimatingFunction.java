package voltrack.core.recursive;

/** Sharia's psi: a function whose mean, given the past, is zero at the true parameter. */
@FunctionalInterface
public interface EstimatingFunction {
    /** Fills {@code psi}, which is as long as {@code theta}, for step {@code t}, from 1. It changes nothing else. */
    void evaluate(long t, double[] theta, double[] x, double[] psi);
}
