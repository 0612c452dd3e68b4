package voltrack.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.junit.jupiter.api.Test;
import voltrack.core.model.RiskForecaster;
import voltrack.core.series.Period;
import voltrack.core.series.Returns;

class HistoricalSimulationTest {
    @Test
    void isTheSampleQuantileOfTheLatestWindowTiesIncluded() {
        double[] values = new Random(1)
                .doubles(900)
                .map(u -> Math.rint(200 * u - 100) / 1e4)
                .toArray();
        Returns returns = Returns.of(values);
        Period.Cursor periods = new Period.Cursor(returns);
        RiskForecaster forecaster = new HistoricalSimulation(200).start(returns.slice(0, 150));

        for (int t = 150; t < values.length; t++) {
            double[] window = Arrays.copyOfRange(values, Math.max(0, t - 200), t);
            double quantile = new Percentile()
                    .withEstimationType(Percentile.EstimationType.R_6)
                    .evaluate(window, 5);
            assertThat(forecaster.valueAtRisk(4, 0.95)).isCloseTo(-2 * quantile, within(1e-12));
            if (t >= 200) {
                assertThat(forecaster.expectedShortfall(1, 0.95))
                        .isCloseTo(-Arrays.stream(window).sorted().limit(10).sum() / 10, within(1e-12));
            }
            forecaster.observe(periods.at(t));
        }
    }
}
