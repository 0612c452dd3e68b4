package voltrack.core.garch;

import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.special.Gamma;

/** The models as a textbook writes them, sharing no code with the product. */
record PlainLikelihood(double value, double nextVariance) {
    /** {@code named} gives a reported parameter by name, and 0 for one that the model lacks. */
    static PlainLikelihood of(boolean exponential, ToDoubleFunction<String> named, double[] returns) {
        double omega = named.applyAsDouble("omega");
        double alpha = named.applyAsDouble("alpha");
        double gamma = named.applyAsDouble("gamma");
        double beta = named.applyAsDouble("beta");
        double[] residuals = new double[returns.length];
        double meanSquare = 0;
        for (int t = 0; t < returns.length; t++) {
            residuals[t] =
                    returns[t] - named.applyAsDouble("mu") - named.applyAsDouble("phi") * (t == 0 ? 0 : returns[t - 1]);
            meanSquare += residuals[t] * residuals[t] / returns.length;
        }
        double h = exponential
                ? Math.exp(omega + beta * Math.log(meanSquare))
                : omega + (alpha + gamma / 2 + beta) * meanSquare;
        double value = 0;
        for (double e : residuals) {
            double z = e / Math.sqrt(h);
            value += logDensity(z, named.applyAsDouble("nu"), named.applyAsDouble("skew")) - Math.log(h) / 2;
            h = exponential
                    ? Math.exp(omega + alpha * (Math.abs(z) - Math.sqrt(2 / Math.PI)) + gamma * z + beta * Math.log(h))
                    : omega + (alpha + (e < 0 ? gamma : 0)) * e * e + beta * h;
        }
        return new PlainLikelihood(value, h);
    }

    /** Normal where nu is 0; otherwise equation (10) of Hansen (1994). */
    static double logDensity(double z, double nu, double skew) {
        if (nu == 0) {
            return -(Math.log(2 * Math.PI) + z * z) / 2;
        }
        double c = Math.exp(Gamma.logGamma((nu + 1) / 2) - Gamma.logGamma(nu / 2)) / Math.sqrt(Math.PI * (nu - 2));
        double a = 4 * skew * c * (nu - 2) / (nu - 1);
        double b = Math.sqrt(1 + 3 * skew * skew - a * a);
        double w = (b * z + a) / (z < -a / b ? 1 - skew : 1 + skew);
        return Math.log(b * c) - (nu + 1) / 2 * Math.log(1 + w * w / (nu - 2));
    }
}
