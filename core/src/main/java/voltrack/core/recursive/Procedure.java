package voltrack.core.recursive;

import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable case of Sharia's recursion (3.1), {@code theta[t] = theta[t-1] + a[t] Gamma[t]^-1 psi[t](theta[t-1])}.
 * The paper's matrix is {@code Gamma[t] / a[t]}: keeping the scalar apart lets a plain gain do without a matrix.
 *
 * <p>Bernardi's scheme (3.1) is the case {@link #tracking}. {@link Scheme} is the same step without the indirection.
 */
public final class Procedure {
    final EstimatingFunction psi;
    final @Nullable Normalizer normalizer;
    final Gain gain;
    final Consumer<double[]> projection;

    private Procedure(
            EstimatingFunction psi, @Nullable Normalizer normalizer, Gain gain, Consumer<double[]> projection) {
        this.psi = psi;
        this.normalizer = normalizer;
        this.gain = gain;
        this.projection = projection;
    }

    /** The general recursion, with a unit gain. */
    public static Procedure of(EstimatingFunction psi, Normalizer normalizer) {
        return new Procedure(psi, normalizer, t -> 1, theta -> {});
    }

    /** The recursion whose matrix is the identity: {@code theta + a[t] psi}. */
    public static Procedure stochasticApproximation(EstimatingFunction psi, Gain gain) {
        return new Procedure(psi, null, gain, theta -> {});
    }

    /** Bernardi's scheme (3.1) for any one-observation estimator T: {@code psi = T(x) - theta}. */
    public static Procedure tracking(Statistic statistic, Gain gain) {
        return stochasticApproximation(
                (t, theta, x, psi) -> {
                    statistic.evaluate(x, psi);
                    for (int i = 0; i < psi.length; i++) {
                        psi[i] -= theta[i];
                    }
                },
                gain);
    }

    /**
     * The i.i.d. form (4.1), {@code theta + gamma(theta)^-1 psi / t}, where {@code gamma} overwrites its matrix. With
     * the score and the one-step Fisher information it is Fisher scoring, (1.3).
     */
    public static Procedure iid(EstimatingFunction psi, Normalizer gamma) {
        return new Procedure(psi, gamma, Gain.HARMONIC, theta -> {});
    }

    /** The linear form (4.2), {@code psi = h(x) - gamma(x) theta}, for a vector h and a row-major matrix gamma. */
    public static Procedure linear(Statistic h, Statistic gamma, Normalizer normalizer) {
        return of(
                (t, theta, x, psi) -> {
                    double[] matrix = new double[theta.length * theta.length];
                    gamma.evaluate(x, matrix);
                    h.evaluate(x, psi);
                    for (int k = 0; k < matrix.length; k++) {
                        psi[k / theta.length] -= matrix[k] * theta[k % theta.length];
                    }
                },
                normalizer);
    }

    /** Remark 4.4: Gamma[t] times the positive tuning constant {@code c(t)}, which should be 1 eventually. */
    public Procedure tuned(LongToDoubleFunction c) {
        return new Procedure(psi, normalizer, t -> gain.at(t) / c.applyAsDouble(t), projection);
    }

    /** The same procedure with each new estimate moved, in place, into the parameter space. */
    public Procedure projected(Consumer<double[]> intoRange) {
        return new Procedure(psi, normalizer, gain, projection.andThen(intoRange));
    }

    /** A new recursion at {@code theta}, whose length sets the dimension. */
    public Recursion start(double... theta) {
        return new Recursion(this, theta.clone());
    }
}
