package voltrack.core.recursive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.math3.analysis.integration.IterativeLegendreGaussIntegrator;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sharia's procedures. Unless stated, a tolerance is at least four standard errors. */
class ProcedureTest {
    private static final ErrorScore T3 = ErrorScore.studentT(3);

    private final SplittableRandom random = new SplittableRandom(1);

    private double studentThree() {
        double chiSquared = 2 * random.nextExponential() + Math.pow(random.nextGaussian(), 2);
        return random.nextGaussian() / Math.sqrt(chiSquared / 3);
    }

    @Test
    void aUsersNonSymmetricMatrixIsInverted() {
        Recursion recursion = Procedure.of(
                        (t, theta, x, psi) -> System.arraycopy(x, 0, psi, 0, 2),
                        (theta, x, gamma) -> System.arraycopy(new double[] {0, 2, 4, 1}, 0, gamma, 0, 4))
                .start(10, 20);
        recursion.observe(6, 11);
        assertThat(recursion.estimates()).containsExactly(12, 23);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-8, 1, 8})
    void theIidFormFindsAMedian(double start) {
        // The median of a unit exponential is ln 2. Half the efficient gamma lets it travel from afar.
        Recursion recursion = Procedure.iid(
                        (t, theta, x, psi) -> psi[0] = Math.signum(x[0] - theta[0]),
                        (theta, x, gamma) -> gamma[0] = 0.5)
                .start(start);
        random.doubles(50_000).forEach(u -> recursion.observe(-Math.log(u)));
        assertThat(recursion.estimate(0)).isCloseTo(Math.log(2), within(0.025));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-20, 0, 20})
    void fisherScoringFindsANormalMeanAndVariance(double start) {
        Recursion recursion = Procedure.iid(
                        (t, theta, x, psi) -> {
                            psi[0] = (x[0] - theta[0]) / theta[1];
                            psi[1] = (psi[0] * psi[0] - 1 / theta[1]) / 2;
                        },
                        (theta, x, information) -> {
                            information[0] = 1 / theta[1];
                            information[3] = 0.5 / (theta[1] * theta[1]);
                        })
                .start(start, 1000);
        for (int t = 0; t < 50_000; t++) {
            recursion.observe(random.nextGaussian(3, 2));
        }
        assertThat(recursion.estimates()).containsExactly(new double[] {3, 4}, within(0.12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e6, 1e6})
    void theLinearFormIsItsClosedForm(double start) {
        // Equation (4.3) from a zero matrix: the sum of h over the sum of gamma, whatever the start.
        Recursion recursion = Procedure.linear(
                        (x, h) -> h[0] = x[0], (x, gamma) -> gamma[0] = x[1], (theta, x, sum) -> sum[0] += x[1])
                .start(start);
        recursion.observe(3, 1);
        recursion.observe(5, 2);
        recursion.observe(12, 5);
        assertThat(recursion.estimate(0)).isCloseTo(20.0 / 8, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1, 1e4})
    void recursiveLeastSquaresIsLeastSquares(double scale) {
        double[] y = new double[200];
        double[][] u = new double[y.length][];
        Recursion recursion = Regression.leastSquares().start(100, -100, 100);
        for (int t = 0; t < y.length; t++) {
            u[t] = new double[] {scale * random.nextGaussian(), t < 10 ? 0 : random.nextGaussian()};
            y[t] = 1 + 2 * u[t][0] / scale - u[t][1] + random.nextGaussian();
            recursion.observe(y[t], 1, u[t][0], u[t][1]);
        }
        OLSMultipleLinearRegression batch = new OLSMultipleLinearRegression();
        batch.newSampleData(y, u);
        for (int i = 0; i < 3; i++) {
            assertThat(recursion.estimate(i))
                    .isCloseTo(batch.estimateRegressionParameters()[i], withinPercentage(1e-6));
        }
    }

    static Stream<Named<Procedure>> autoregressions() {
        return Stream.of(
                Named.of("least squares", Regression.leastSquares()),
                Named.of("Student t", Regression.likelihood(T3)),
                Named.of("Student t, tuned", Regression.likelihood(T3).tuned(t -> t > 100 && t < 1000 ? 0.5 : 1)),
                Named.of("Huber", Regression.huber(2, Gain.HARMONIC)),
                Named.of("sign", Regression.bounded(Math::signum, length -> 1 / (1 + length), t -> 5.0 / t)));
    }

    @ParameterizedTest
    @MethodSource("autoregressions")
    void everyAutoregressionConvergesFromPoorStarts(Procedure procedure) {
        for (double[] start : new double[][] {{-2, 2}, {2, 2}, {0, -2}}) {
            Autoregression estimator = new Autoregression(procedure, start);
            double last = 0;
            double before = 0;
            for (int t = 0; t < 50_000; t++) {
                double value = 0.5 * last - 0.3 * before + studentThree();
                estimator.observe(value);
                before = last;
                last = value;
            }
            assertThat(estimator.coefficient(1)).isCloseTo(0.5, within(0.03));
            assertThat(estimator.coefficient(2)).isCloseTo(-0.3, within(0.03));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 8})
    void theStudentInformationMatchesQuadrature(double nu) {
        TDistribution density = new TDistribution(nu);
        ErrorScore errors = ErrorScore.studentT(nu);
        double integral = new IterativeLegendreGaussIntegrator(16, 1e-9, 1e-12)
                .integrate(100_000, z -> Math.pow(errors.score().applyAsDouble(z), 2) * density.density(z), 0, 200);
        assertThat(errors.information()).isCloseTo(2 * integral, within(1e-8));
    }

    @Test
    void aTuningConstantDividesTheStep() {
        Recursion plain = Regression.likelihoodFromStart(T3, 0).start(0.1);
        Recursion tuned = Regression.likelihoodFromStart(T3, 0).tuned(t -> 2).start(0.1);
        plain.observe(1.2, 2);
        tuned.observe(1.2, 2);
        // Equation (4.12) by hand: the residual is 1, so psi = 4 * 2 / 4, and I = 2 / 3 * 4.
        assertThat(plain.estimate(0)).isCloseTo(0.1 + 0.75, within(1e-15));
        assertThat(tuned.estimate(0)).isCloseTo(0.1 + 0.375, within(1e-15));
    }

    @Test
    void oneOutlierMovesTheBoundedRecursionByAtMostItsLimit() {
        Recursion recursion = Regression.huber(2, t -> 0.01).start(0.5);
        recursion.observe(1e9, 1e6);
        assertThat(recursion.estimate(0)).isCloseTo(0.5 + 0.01 * 2 * 2, within(1e-12));
    }
}
