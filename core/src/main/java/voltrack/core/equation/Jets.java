package voltrack.core.equation;

import java.util.Arrays;
import voltrack.core.spec.Internal;

/** Arithmetic on jets: arrays of a value, its slopes in {@code size} variables, and the lower triangle of its curvatures. */
@Internal
public record Jets(int size) {
    /** A new jet of zero. */
    public double[] zero() {
        return new double[1 + size + size * (size + 1) / 2];
    }

    /** Where the curvature in variables i and j lies, for {@code j <= i}. The slope in i lies at {@code 1 + i}. */
    public int curvature(int i, int j) {
        return 1 + size + i * (i + 1) / 2 + j;
    }

    /** Makes a jet the variable with this index, or a constant if that is past the last. */
    public void variable(double[] out, int index, double value) {
        Arrays.fill(out, 0);
        out[0] = value;
        if (index < size) {
            out[1 + index] = 1;
        }
    }

    /** The product. {@code out} may not be one of the factors. */
    public void multiply(double[] a, double[] b, double[] out) {
        out[0] = a[0] * b[0];
        for (int i = 1, at = 1 + size; i <= size; i++) {
            out[i] = a[0] * b[i] + b[0] * a[i];
            for (int j = 1; j <= i; j++, at++) {
                out[at] = a[0] * b[at] + b[0] * a[at] + a[i] * b[j] + a[j] * b[i];
            }
        }
    }

    /** A function of {@code a}, given its value, slope and curvature there. {@code out} may not be {@code a}. */
    public void compose(double[] a, double value, double slope, double curvature, double[] out) {
        out[0] = value;
        for (int i = 1, at = 1 + size; i <= size; i++) {
            out[i] = slope * a[i];
            for (int j = 1; j <= i; j++, at++) {
                out[at] = slope * a[at] + curvature * a[i] * a[j];
            }
        }
    }
}
