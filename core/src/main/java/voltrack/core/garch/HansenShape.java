package voltrack.core.garch;

import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.apache.commons.math3.special.Gamma;

/** The constants of a {@link StudentDensity}, with Hansen's a and b: {@code u = gain z + shift} left and right of the mode. */
final class HansenShape {
    final double a;
    final double b;
    final Jet constant;
    final Jet power;
    final Jet[] gain = new Jet[2];
    final Jet[] shift = new Jet[2];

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
        constant = new Jet(logC.add(hansenB.log()));
        power = new Jet(half);
        for (int side = 0; side < 2; side++) {
            DerivativeStructure width = skew.multiply(2 * side - 1).add(1).multiply(excess.sqrt());
            gain[side] = new Jet(hansenB.divide(width));
            shift[side] = new Jet(hansenA.divide(width));
        }
    }

    private static DerivativeStructure logGamma(DerivativeStructure f) {
        double x = f.getValue();
        return f.compose(Gamma.logGamma(x), Gamma.digamma(x), Gamma.trigamma(x));
    }

    /** 0 left of the mode and 1 right of it, from the sign bit. */
    int side(double z) {
        return (int) (~Double.doubleToRawLongBits(b * z + a) >>> 63);
    }

    /** The derivative of the sum of L in shape parameter i. */
    double logsSlope(double[][] sums, int i) {
        double total = 0;
        for (int side = 0; side < 2; side++) {
            total += gain[side].first[i] * sums[side][1] + shift[side].first[i] * sums[side][0];
        }
        return total;
    }

    double logsCurvature(double[][] sums, int i, int j) {
        double total = 0;
        for (int side = 0; side < 2; side++) {
            double[] sum = sums[side];
            Jet g = gain[side];
            Jet s = shift[side];
            total += s.second[i][j] * sum[0]
                    + g.second[i][j] * sum[1]
                    + s.first[i] * s.first[j] * sum[2]
                    + (g.first[i] * s.first[j] + g.first[j] * s.first[i]) * sum[3]
                    + g.first[i] * g.first[j] * sum[4];
        }
        return total;
    }

    /** A function of (1 / nu, skew) at one point, with its first and second derivatives. */
    static final class Jet {
        final double value;
        final double[] first;
        final double[][] second;

        Jet(DerivativeStructure f) {
            double mixed = f.getPartialDerivative(1, 1);
            value = f.getValue();
            first = new double[] {f.getPartialDerivative(1, 0), f.getPartialDerivative(0, 1)};
            second = new double[][] {{f.getPartialDerivative(2, 0), mixed}, {mixed, f.getPartialDerivative(0, 2)}};
        }
    }
}
