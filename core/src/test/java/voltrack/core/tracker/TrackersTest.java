package voltrack.core.tracker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.Models;
import voltrack.core.model.Forecaster;
import voltrack.core.recursive.Procedure;
import voltrack.core.recursive.Recursion;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;
import voltrack.testing.Samples;
import voltrack.testing.SharedFiles;

class TrackersTest {
    private static final Returns HISTORY = Returns.of(Samples.garch(1000, 1));

    static Stream<String> trackers() {
        return Stream.of("riskmetrics", "tracker", "tracker:alpha=mle", "tracker:alpha=0.5", "robust", "online-garch")
                .flatMap(name -> Stream.of(name, name + ":mean=constant", name + ":mean=ar1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tracker:alpha=0.5", "tracker:lambda=0.5", "tracker:half-life=1"})
    void theTrackerFollowsAHandCalculation(String model) {
        Forecaster forecaster = Models.parse(model).start(Returns.of(1, -3)); // 5, then 3, then 6
        assertThat(forecaster.variance(1)).isCloseTo(6, within(1e-14));
        forecaster.observe(2);
        assertThat(forecaster.variance(10)).isCloseTo(50, within(1e-13));
    }

    @Test
    void aRealizedVarianceReplacesTheSquaredReturn() {
        Forecaster forecaster =
                Models.parse("tracker:alpha=0.5").start(Returns.of(7, 7).withRealizedVariance(1, 9));
        forecaster.observe(7, 4);
        assertThat(forecaster.variance(1)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tracker:alpha=1",
                "tracker:alpha=NaN",
                "tracker:alpha=0.1:lambda=0.9",
                "tracker:half-life=-1",
                "robust:nu=2",
                "robust:alpha=0.9",
                "online-garch:memory=1",
                "riskmetrics:mean=ar2"
            })
    void badOptionsAreRefused(String model) {
        assertThatThrownBy(() -> Models.parse(model)).isInstanceOf(UsageException.class);
    }

    @ParameterizedTest
    @MethodSource("trackers")
    void aStalePriceDoesNotCollapseTheForecast(String model) {
        Forecaster forecaster = Models.parse(model).start(HISTORY);
        double before = forecaster.variance(1);
        for (int t = 0; t < 5000; t++) {
            forecaster.observe(0);
        }
        assertThat(forecaster.variance(1)).isBetween(before / 8, before);
    }

    @ParameterizedTest
    @MethodSource("trackers")
    void aMostlyStillPriceKeepsItsLevel(String model) {
        Random random = new Random(1);
        Forecaster forecaster = Models.parse(model).start(HISTORY);
        double sum = 0;
        for (int t = 0; t < 10_000; t++) {
            forecaster.observe(random.nextDouble() < 0.6 ? 0 : 0.01 * random.nextGaussian());
            sum += forecaster.variance(1);
        }
        assertThat(sum / 10_000).isCloseTo(0.4e-4, withinPercentage(25));
    }

    @ParameterizedTest
    @MethodSource("trackers")
    void extremeReturnsLeaveAPositiveFiniteForecast(String model) {
        Forecaster forecaster = Models.parse(model).start(HISTORY);
        for (double extreme : new double[] {1e160, 1e-200, 1e-49, -700, 0}) {
            for (int t = 0; t < 2000; t++) {
                forecaster.observe(t % 2 == 0 ? extreme : -extreme);
            }
            assertThat(forecaster.variance(10)).isPositive().isFinite();
        }
    }

    @ParameterizedTest
    @MethodSource("trackers")
    void aHistoryOfZerosIsRefusedWithItsReason(String model) {
        assertThatThrownBy(() -> Models.parse(model).start(Returns.of(new double[100])))
                .hasMessageContaining("all zero");
    }

    @ParameterizedTest
    @MethodSource("trackers")
    void forecastsScaleWithTheData(String model) {
        Forecaster unit = Models.parse(model).start(HISTORY);
        for (double scale : new double[] {1e-4, 100}) {
            double[] scaled = HISTORY.toArray();
            Arrays.setAll(scaled, t -> scale * scaled[t]);
            Forecaster forecaster = Models.parse(model).start(Returns.of(scaled));
            assertThat(forecaster.variance(5)).isCloseTo(scale * scale * unit.variance(5), withinPercentage(1e-8));
            assertThat(forecaster.mean(5) / scale).isCloseTo(unit.mean(5), within(1e-12));
        }
    }

    @Test
    void theRobustTrackerIsFisherScoringAtAConstantGain() {
        // The score is a central difference of the Student-t log density, and the information is nu / (2 (nu + 3) h^2).
        Recursion recursion = Procedure.of(
                        (t, h, r, psi) -> psi[0] =
                                (logDensity(r[0], h[0] * 1.00001) - logDensity(r[0], h[0] * 0.99999)) / (2e-5 * h[0]),
                        (h, r, gamma) -> gamma[0] = 6 / (18 * h[0] * h[0]) / 0.04)
                .start(HISTORY.meanSquare());
        for (double r : HISTORY.toArray()) {
            recursion.observe(r);
        }
        assertThat(Models.parse("robust").start(HISTORY).variance(1))
                .isCloseTo(recursion.estimate(0), withinPercentage(1e-6));
    }

    private static double logDensity(double r, double variance) {
        return -0.5 * Math.log(variance) - 3.5 * Math.log1p(r * r / (4 * variance));
    }

    @Test
    void oneOutlierCannotWreckTheRobustTracker() {
        Forecaster forecaster = Models.parse("robust").start(HISTORY);
        double before = forecaster.variance(1);
        forecaster.observe(5);
        assertThat(forecaster.variance(1) / before).isBetween(1.3, 1.36);
    }

    @Test
    void onlineGarchConvergesToParametersFarFromItsStart() {
        Random random = new Random(1);
        double[] returns = new double[200_000];
        double variance = 1;
        for (int t = 0; t < returns.length; t++) {
            returns[t] = Math.sqrt(variance) * random.nextGaussian();
            variance = 0.1 + 0.2 * returns[t] * returns[t] + 0.7 * variance;
        }
        OnlineGarchForecaster garch = new OnlineGarch(Double.POSITIVE_INFINITY).start(Returns.of(returns));
        assertThat(new double[] {garch.omega(), garch.alpha(), garch.beta()})
                .containsExactly(new double[] {0.1, 0.2, 0.7}, within(0.03));
        assertThat(garch.variance(1001) - garch.variance(1000)).isCloseTo(1, withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"robust", "online-garch"})
    void shariasTrackersBeatRiskMetricsOnMostDowStocks(String model) {
        List<List<String>> rows = SharedFiles.rows("data/market/dji30-returns.csv");
        long wins = rows.get(0).stream()
                .skip(1)
                .map(name -> Returns.of(SharedFiles.column(rows, name)))
                .filter(returns -> qlike(model, returns) < qlike("riskmetrics", returns))
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(24);
    }

    private static double qlike(String model, Returns returns) {
        Forecaster forecaster = Models.parse(model).start(returns.slice(0, 1000));
        double sum = 0;
        for (int t = 1000; t < returns.size(); t++) {
            sum += Math.log(forecaster.variance(1)) + returns.realizedVariance(t) / forecaster.variance(1);
            forecaster.observe(returns.get(t));
        }
        return sum;
    }
}
