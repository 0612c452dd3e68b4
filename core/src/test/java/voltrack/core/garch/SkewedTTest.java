package voltrack.core.garch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import org.apache.commons.math3.analysis.integration.SimpsonIntegrator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.model.Fit;
import voltrack.core.series.Returns;

class SkewedTTest {
    @Test
    void agreesWithArchsSkewStudent() {
        assertThat(new SkewedT(5, -0.3).quantile(0.01)).isCloseTo(-3.07976678, within(1e-7));
        assertThat(new SkewedT(5, -0.3).quantile(0.7)).isCloseTo(0.52439469, within(1e-7));
        assertThat(DoubleStream.of(-2, 0.1, 1.5)
                        .map(z -> PlainLikelihood.logDensity(z, 5, -0.3))
                        .sum())
                .isCloseTo(-6.364263159594749, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"0,0,0.025", "6,0,0.025", "6,-0.3,0.01", "8,0.5,0.6"})
    void tailMeanIsTheIntegral(double nu, double skew, double probability) {
        ErrorDistribution errors = nu == 0 ? ErrorDistribution.normal() : new SkewedT(nu, skew);

        double integral = new SimpsonIntegrator(1e-9, 1e-12, 10, 30)
                .integrate(
                        1 << 22,
                        z -> z * Math.exp(PlainLikelihood.logDensity(z, nu, skew)),
                        -200,
                        errors.quantile(probability));

        assertThat(errors.tailMean(probability)).isCloseTo(integral / probability, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"8, 0", "8, -0.4", "12, 0.6"})
    void theDownsideShareIsTheIntegralOfTheSquaredQuantilesBelowZero(double nu, double skew) {
        SkewedT errors = new SkewedT(nu, skew);
        int points = 2000;
        double sum = 0;
        for (int i = 0; i < points; i++) {
            // Probabilities of u^4 put more points in the tail.
            double u = (i + 0.5) / points;
            sum += Math.pow(Math.min(0, errors.quantile(Math.pow(u, 4))), 2) * 4 * u * u * u / points;
        }
        assertThat(errors.downsideShare()).isCloseTo(sum, within(1e-5));
    }

    @Test
    void gjrWeighsItsAsymmetricTermByThatShare() {
        Fit fit = Fit.of(Fit.Status.CONVERGED, 0, 1, 0.01, 0.02, 0.2, 0.8, 8, -0.4);
        double second = 0.01 + 0.02 + 0.2 * new SkewedT(8, -0.4).downsideShare() + 0.8;
        assertThat(Garch.gjr()
                        .with(Garch.Distribution.SKEWT)
                        .forecaster(fit, Returns.of(0))
                        .variance(2))
                .isCloseTo(1 + second, within(1e-12));
    }
}
