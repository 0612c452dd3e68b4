package voltrack.core.garch;

/**
 * Working arrays for one evaluation of a {@link ComposedLikelihood}, indexed by time.
 *
 * <p>Names follow {@link ScalarRecursion}: q is the state, e the residual and z = e / sigma. The Lagrangian of period t is
 * its log-likelihood plus {@code adjoint[t]} times its step to {@code q[t+1]}.
 */
final class Path {
    int length;
    /** Whether the residuals depend on any parameter. If not, derivatives in e are left unset. */
    final boolean hasMean;

    final double[] residual;
    /** One longer than the path: the last is the forecast. */
    final double[] state;
    /** 1 / sigma. */
    final double[] precision;

    final double[] z;
    /** The first and second derivatives of ln(sigma) in q. */
    final double[] logSigmaQ;

    final double[] logSigmaQq;
    /** The first and second derivatives of the log density in z. */
    final double[] densityZ;

    final double[] densityZz;
    /** The derivatives of q[t+1] in q[t], in e[t], and directly in each parameter. */
    final double[] slope;

    final double[] impact;
    final double[][] feature;
    /** The derivative of all later periods' log-likelihood in q[t+1]. */
    final double[] adjoint;
    /** The Lagrangian's second derivatives in q and e. */
    final double[] qq;

    final double[] qe;
    final double[] ee;
    /** The Lagrangian's mixed derivatives in each parameter and q or e. */
    final double[][] thetaQ;

    final double[][] thetaE;

    /** For the density's own use. */
    final double[][] scratch;

    private final Kernel kernel;
    private final double[] strands = new double[Kernel.STRANDS];

    Path(Specification model, int capacity, Kernel kernel) {
        this.kernel = kernel;
        scratch = new double[model.density.scratchRows()][capacity];
        hasMean = model.omega > 0;
        residual = new double[capacity];
        state = new double[capacity + 1];
        precision = new double[capacity];
        z = new double[capacity];
        logSigmaQ = new double[capacity];
        logSigmaQq = new double[capacity];
        densityZ = new double[capacity];
        densityZz = new double[capacity];
        slope = new double[capacity];
        impact = new double[capacity];
        feature = new double[model.shape][capacity];
        adjoint = new double[capacity];
        qq = new double[capacity];
        qe = new double[capacity];
        ee = new double[capacity];
        thetaQ = new double[model.size][capacity];
        thetaE = new double[model.size][capacity];
    }

    double dot(double[] a, double[] b) {
        int whole = length - length % Kernel.STRANDS;
        kernel.dot(a, b, whole, strands);
        double sum = 0;
        for (double strand : strands) {
            sum += strand;
        }
        for (int t = whole; t < length; t++) {
            sum += a[t] * b[t];
        }
        return sum;
    }

    void multiply(double factor, double[] a, double[] b, double[] product) {
        for (int t = 0; t < length; t++) {
            product[t] = factor * a[t] * b[t];
        }
    }

    void addProduct(double factor, double[] a, double[] b, double[] sum) {
        for (int t = 0; t < length; t++) {
            sum[t] += factor * a[t] * b[t];
        }
    }
}
