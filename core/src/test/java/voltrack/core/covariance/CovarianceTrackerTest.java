package voltrack.core.covariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Loops;
import voltrack.core.recursive.Scheme;
import voltrack.testing.Panels;

class CovarianceTrackerTest {
    @Test
    void theFactoredFormIsThePlainScheme() {
        int size = 11;
        int window = 100;
        double[][] rows = Panels.factorReturns(400, size, 1);
        double[] plain = new double[size * size];
        for (int t = 0; t < window; t++) {
            Scheme.stepCovariance(plain, rows[t], 1.0 / (t + 1));
        }
        for (int t = 0; t < window; t++) {
            Scheme.stepCovariance(plain, rows[t], 0.02);
        }
        Panel panel = Panel.of(Panels.series(rows));
        CovarianceForecaster tracker =
                CovarianceTracker.at(new LearningRate(0.02)).start(panel.head(window));
        for (int t = window; t < rows.length; t++) {
            double[][] expected = new double[size][size];
            for (int i = 0; i < plain.length; i++) {
                expected[i / size][i % size] = plain[i];
                assertThat(tracker.forecast().get(i / size, i % size)).isCloseTo(plain[i], within(1e-17));
            }
            assertThat(tracker.forecast().qlike(rows[t])).isCloseTo(Dense.qlike(expected, rows[t]), within(1e-10));
            Scheme.stepCovariance(plain, rows[t], 0.02);
            tracker.observe(panel.head(t + 1));
        }
    }

    /** Old rounding errors decay with the data that made them, so a million steps are no worse than a thousand. */
    @Test
    void roundingErrorDoesNotAccumulate() {
        int size = 8;
        double alpha = 0.002;
        Symmetric dense = new Symmetric(size);
        for (int i = 0; i < size; i++) {
            dense.set(i, i, 1);
        }
        Cholesky updated = new Cholesky(size);
        updated.factor(dense, 0);
        Random random = new Random(2);
        double[] x = new double[size];
        for (int t = 1; t <= 1_000_000; t++) {
            double common = 10 * (random.nextDouble() - 0.5);
            for (int i = 0; i < size; i++) {
                x[i] = common + random.nextDouble() - 0.5;
            }
            if (t % 1000 == 0) {
                double[] whitened = x.clone();
                updated.whiten(whitened);
                assertThat(updated.logDeterminant() + Loops.dot(whitened, whitened, 0))
                        .isCloseTo(Dense.qlike(Dense.rows(size, dense::get), x), within(1e-10));
            }
            updated.update(1 - alpha, alpha, x);
            dense.update(1 - alpha, alpha, List.of(x));
        }
    }
}
