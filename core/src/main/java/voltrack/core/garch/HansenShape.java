package voltrack.core.garch;

import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.apache.commons.math3.special.Gamma;

/**
 * The constants of a {@link StudentDensity}, with Hansen's a and b: {@code u = gain z + shift}, left and right of the
 * mode. Each is a jet: its value, then its slopes and its curvatures in (1 / nu, skew).
 */
final class HansenShape {
    static final int VALUE = 0;

    final double a;
    final double b;
    final double[] constant;
    final double[] power;
    final double[][] gain = new double[2][];
    final double[][] shift = new double[2][];

    HansenShape(double inverseNu, double skewValue) {
        DerivativeStructure nu = new DerivativeStructure(2, 2, 0, inverseNu).reciprocal();
        DerivativeStructure skew = new DerivativeStructure(2, 2, 1, skewValue);
        DerivativeStructure excess = nu.subtract(2);
        DerivativeStructure half = nu.add(1).divide(2);
        DerivativeStructure logC = logGamma(half)
                .subtract(logGamma(nu.divide(2)))
                .subtract(excess.multiply(Math.PI).log().divide(2));
        DerivativeStructure hansenA =
                skew.multiply(4).multiply(logC.exp()).multiply(excess).divide(nu.subtract(1));
        DerivativeStructure hansenB = skew.multiply(skew)
                .multiply(3)
                .add(1)
                .subtract(hansenA.multiply(hansenA))
                .sqrt();
        a = hansenA.getValue();
        b = hansenB.getValue();
        constant = jet(logC.add(hansenB.log()));
        power = jet(half);
        for (int side = 0; side < 2; side++) {
            DerivativeStructure width = skew.multiply(2 * side - 1).add(1).multiply(excess.sqrt());
            gain[side] = jet(hansenB.divide(width));
            shift[side] = jet(hansenA.divide(width));
        }
    }

    private static DerivativeStructure logGamma(DerivativeStructure f) {
        double x = f.getValue();
        return f.compose(Gamma.logGamma(x), Gamma.digamma(x), Gamma.trigamma(x));
    }

    private static double[] jet(DerivativeStructure f) {
        return new double[] {
            f.getValue(),
            f.getPartialDerivative(1, 0),
            f.getPartialDerivative(0, 1),
            f.getPartialDerivative(2, 0),
            f.getPartialDerivative(1, 1),
            f.getPartialDerivative(0, 2)
        };
    }

    static int slope(int i) {
        return 1 + i;
    }

    static int curvature(int i, int j) {
        return 3 + i + j;
    }
}
