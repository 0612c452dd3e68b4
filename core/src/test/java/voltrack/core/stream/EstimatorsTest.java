package voltrack.core.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.Models;
import voltrack.core.model.Forecaster;
import voltrack.core.recursive.State;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;
import voltrack.testing.Samples;

class EstimatorsTest {
    private static Estimate start(String estimator, int series) {
        return Estimators.catalog().parse(estimator).value().start().apply(series);
    }

    @ParameterizedTest
    @CsvSource({
        "mean, 4",
        "mean:alpha=0.5, 5.5",
        "mean:alpha=0.5:start=17, 6.5",
        "variance, 22.5",
        "variance:alpha=0.75:per-step=2, 31.25"
    })
    void theSchemeFollowsAHandCalculation(String estimator, double expected) {
        Estimate estimate = start(estimator, 1);
        Arrays.stream(new double[] {1, 3, 4, 8}).forEach(estimate::observe);
        assertThat(estimate.value(0)).isCloseTo(expected, within(1e-12));
    }

    @Test
    void regressionRecoversAnExactLine() {
        Estimate estimate = start("regression", 2);
        estimate.observe(5, 1);
        estimate.observe(11, 3);
        assertThat(new double[] {estimate.value(0), estimate.value(1)})
                .containsExactly(new double[] {2, 3}, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"ar, 1e-4", "ar, 1e4", "ar:method=huber, 1e-4", "ar:method=least-squares, 1e4"})
    void autoregressionsNeedNoScale(String estimator, double scale) {
        Random random = new Random(1);
        Estimate estimate = start(estimator, 1);
        double value = 0;
        for (int t = 0; t < 20_000; t++) {
            value = 0.6 * value + scale * random.nextGaussian();
            estimate.observe(value);
        }
        assertThat(estimate.value(0)).isCloseTo(0.6, within(0.025));
    }

    @Test
    void locationIgnoresWildValues() {
        Random random = new Random(1);
        Estimate estimate = start("location", 1);
        for (int t = 1; t <= 5000; t++) {
            estimate.observe(t % 200 == 0 ? 1e9 : 500 + random.nextGaussian());
        }
        assertThat(estimate.value(0)).isCloseTo(500, within(0.06));
    }

    @ParameterizedTest
    @ValueSource(strings = {"riskmetrics", "online-garch", "robust:mean=ar1"})
    void aModelGivesTheForecastsOfABacktestWithAWindowOfOneHundred(String model) {
        double[] returns = Samples.garch(300, 1);
        Forecaster forecaster = Models.parse(model).start(Returns.of(returns).slice(0, 100));
        Arrays.stream(returns, 100, 300).forEach(forecaster::observe);
        Estimate estimate = start(model, 1);
        Arrays.stream(returns).forEach(estimate::observe);
        assertThat(estimate.value(0)).isEqualTo(forecaster.variance(1));
    }

    @ParameterizedTest
    @CsvSource({
        "mean, 1",
        "variance:alpha=0.1:per-step=7, 1",
        "covariance:half-life=20, 3",
        "regression, 3",
        "ar:order=3, 1",
        "ar:method=huber, 1",
        "location, 1",
        "riskmetrics:mean=constant, 1",
        "robust, 1",
        "tracker, 1",
        "tracker:alpha=mle, 1",
        "adaptive:mean=ar1, 1",
        "online-garch:mean=ar1, 1"
    })
    void restoringBeforeEveryRowChangesNothing(String estimator, int series) {
        Random random = new Random(1);
        Estimate unbroken = start(estimator, series);
        double[] saved = State.save(unbroken);
        for (int t = 0; t < 200; t++) {
            boolean stale = t < 3 || (t > 140 && t < 190);
            double[] row = random.doubles(series, -1, 1).map(x -> stale ? 0 : x).toArray();
            Estimate resumed = start(estimator, series);
            State.restore(resumed, saved);
            resumed.observe(row);
            unbroken.observe(row);
            assertThat(Double.valueOf(resumed.value(0))).isEqualTo(Double.valueOf(unbroken.value(0)));
            saved = State.save(resumed);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"garch", "mean:start=1", "mean:per-step=0", "ar:order=0", "ar:scale=0", "location:nu=-1"})
    void whatCannotBeTrackedIsRefusedAtOnce(String estimator) {
        assertThatThrownBy(() -> Estimators.catalog().parse(estimator)).isInstanceOf(UsageException.class);
    }
}
