package voltrack.core.recursive;

/** Sharia's normalizing matrix Gamma. The {@link Recursion} holds the matrix, so a normalizer needs no state. */
@FunctionalInterface
public interface Normalizer {
    /**
     * Turns the last step's row-major matrix, which is zero at first, into this step's: by overwriting it, or by adding
     * this step's information to it. Of {@code x}, it should use only what was known before the step, such as lags.
     */
    void update(double[] theta, double[] x, double[] gamma);
}
