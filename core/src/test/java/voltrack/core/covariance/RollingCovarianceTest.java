package voltrack.core.covariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import voltrack.testing.Panels;

class RollingCovarianceTest {
    private static final int SIZE = 7;
    private static final int WINDOW = 250;

    private static double mean(double[][] rows, ToDoubleFunction<double[]> term) {
        return Arrays.stream(rows).mapToDouble(term).average().orElseThrow();
    }

    /** Against the sums of Ledoit and Wolf's appendices, term by term. */
    @Test
    void isLedoitAndWolfsEstimate() {
        double[][] rows = Panels.factorReturns(620, SIZE, 8);
        Panel panel = Panel.of(Panels.series(rows));
        CovarianceForecaster rolling = new RollingCovariance(WINDOW).start(panel.head(100));
        for (int seen = 101; seen <= rows.length; seen++) {
            rolling.observe(panel.head(seen));
        }

        double[][] x = Arrays.copyOfRange(rows, rows.length - WINDOW, rows.length);
        double[][] s = Dense.rows(SIZE, (i, j) -> mean(x, r -> r[i] * r[j]));
        double average = sum((i, j) -> i == j ? 0 : s[i][j] / Math.sqrt(s[i][i] * s[j][j])) / (SIZE * (SIZE - 1));
        double[][] f = Dense.rows(SIZE, (i, j) -> i == j ? s[i][i] : average * Math.sqrt(s[i][i] * s[j][j]));
        double[][] pi = Dense.rows(SIZE, (i, j) -> mean(x, r -> Math.pow(r[i] * r[j] - s[i][j], 2)));
        double[][] theta = Dense.rows(SIZE, (i, j) -> mean(x, r -> (r[i] * r[i] - s[i][i]) * (r[i] * r[j] - s[i][j])));
        double rho = sum((i, j) -> i == j ? pi[i][i] : average * Math.sqrt(s[j][j] / s[i][i]) * theta[i][j]);
        double delta = (sum((i, j) -> pi[i][j]) - rho) / sum((i, j) -> Math.pow(f[i][j] - s[i][j], 2)) / WINDOW;

        assertThat(delta).isBetween(0.05, 0.95);
        assertThat(rolling.parameters().get("shrinkage")).isCloseTo(delta, within(1e-10));
        assertThat(sum((i, j) -> Math.abs(rolling.forecast().get(i, j) - delta * f[i][j] - (1 - delta) * s[i][j])))
                .isLessThan(1e-14);
    }

    private static double sum(Dense.Entries entries) {
        return Arrays.stream(Dense.rows(SIZE, entries))
                .flatMapToDouble(Arrays::stream)
                .sum();
    }
}
