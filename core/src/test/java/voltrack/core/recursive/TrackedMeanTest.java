package voltrack.core.recursive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.api.Test;
import voltrack.core.Models;
import voltrack.core.model.Forecaster;
import voltrack.core.series.Returns;

class TrackedMeanTest {
    /** {@code r[t] = 0.005 + phi r[t-1] + e[t]} with errors of variance 1e-4. */
    private static double[] autoregression(double phi) {
        Random random = new Random(1);
        double[] returns = new double[30_000];
        for (int t = 1; t < returns.length; t++) {
            returns[t] = 0.005 + phi * returns[t - 1] + 0.01 * random.nextGaussian();
        }
        return returns;
    }

    @Test
    void aConstantMeanIsFoundAndLeavesTheVariance() {
        Forecaster forecaster =
                Models.parse("tracker:alpha=0.0005:mean=constant").start(Returns.of(autoregression(0)));
        assertThat(forecaster.mean(10)).isCloseTo(0.05, within(0.003));
        assertThat(forecaster.variance(1)).isCloseTo(1e-4, withinPercentage(8));
    }

    @Test
    void anAutoregressionCompoundsOverTheHorizon() {
        double[] returns = autoregression(0.5);
        Forecaster forecaster = Models.parse("tracker:alpha=0.0005:mean=ar1").start(Returns.of(returns));
        double first = 0.005 + 0.5 * returns[returns.length - 1];
        assertThat(forecaster.mean(1)).isCloseTo(first, within(5e-4));
        assertThat(forecaster.mean(2)).isCloseTo(first + 0.005 + 0.5 * first, within(1e-3));
        assertThat(forecaster.variance(1)).isCloseTo(1e-4, withinPercentage(8));
        assertThat(forecaster.variance(3) / forecaster.variance(1))
                .isCloseTo(1 + 1.5 * 1.5 + 1.75 * 1.75, withinPercentage(4));
    }

    @Test
    void anOutlierBarelyMovesTheMean() {
        Forecaster forecaster = Models.parse("riskmetrics:mean=constant").start(Returns.of(autoregression(0)));
        double before = forecaster.mean(1);
        forecaster.observe(100);
        assertThat(forecaster.mean(1)).isCloseTo(before, within(1e-8));
    }
}
