package voltrack.core.covariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.testing.Panels;

class CovarianceTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 13, 40})
    void scoresAreThoseOfTheObservedBlock(int size) {
        double[][] rows = Panels.factorReturns(100, size, size);
        RealMatrix sample = MatrixUtils.createRealMatrix(rows);
        double[] deviations = new Random(1).doubles(size, 0.005, 0.03).toArray();
        Symmetric gram = Symmetric.gram(rows, size);
        Covariance covariance = Covariance.withDeviations(new Factored(gram), deviations);
        RealMatrix products = sample.transpose().multiply(sample);
        double[][] dense = Dense.rows(
                size,
                (i, j) -> deviations[i]
                        * deviations[j]
                        * products.getEntry(i, j)
                        / Math.sqrt(products.getEntry(i, i) * products.getEntry(j, j)));

        for (int gapEvery : new int[] {100, 3, 2}) {
            double[] x = rows[0].clone();
            Arrays.setAll(x, i -> (i + 1) % gapEvery == 0 ? Double.NaN : x[i]);
            int[] seen = Dense.observed(x);
            assertThat(covariance.qlike(x)).isCloseTo(Dense.qlike(dense, x), within(1e-9));

            double frobenius = 0;
            for (int i : seen) {
                for (int j : seen) {
                    frobenius += Math.pow(dense[i][j] - x[i] * x[j], 2);
                }
            }
            assertThat(covariance.frobenius(x)).isCloseTo(frobenius, within(1e-12 * frobenius));

            double[] direction = new LUDecomposition(
                            MatrixUtils.createRealMatrix(dense).getSubMatrix(seen, seen))
                    .getSolver()
                    .solve(MatrixUtils.createRealVector(Covariance.ones(seen.length)))
                    .toArray();
            double precision = Arrays.stream(direction).sum();
            double[] expected = new double[size];
            for (int k = 0; k < seen.length; k++) {
                expected[seen[k]] = direction[k] / precision;
            }
            assertThat(covariance.minimumVarianceWeights(x)).containsExactly(expected, within(1e-10));
            assertThat(covariance.variance(expected) * precision).isCloseTo(1, within(1e-10));
        }
    }

    @Test
    void aSingularMatrixIsRegularizedWhereItIsSingular() {
        Covariance covariance = Covariance.of(new double[][] {{4}, {4, 4}, {1, 1, 1}});
        assertThat(covariance.isRegularized(0) || covariance.isRegularized(2)).isFalse();
        assertThat(covariance.isRegularized(1)).isTrue();
        assertThat(covariance.get(1, 1)).isGreaterThan(4).isCloseTo(4, within(4 * 5e-6));
        assertThat(covariance.averageCorrelation()).isCloseTo(2 / 3.0, within(1e-5));
    }

    @Test
    void aVarianceMustBePositive() {
        assertThatIllegalArgumentException().isThrownBy(() -> Covariance.of(new double[][] {{1}, {0, 0}}));
    }
}
