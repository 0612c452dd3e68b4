package voltrack.backtest.risk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.backtest.stats.Sums;
import voltrack.backtest.stats.TrackerLosses;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.series.Returns;

class RiskTestsTest {
    private static final int WINDOW = 100;

    private static RiskForecasts normal(double[] returns, double[] variances, int horizon, double level) {
        return new HorizonReturns(Returns.of(returns), WINDOW, horizon)
                .parametric(variances, new double[variances.length], step -> ErrorDistribution.normal(), List.of(level))
                .get(0);
    }

    private static RiskForecasts withBreaches(int days, double level, IntPredicate isBreach) {
        double[] returns = new double[WINDOW + days];
        Arrays.setAll(returns, t -> t >= WINDOW && isBreach.test(t - WINDOW) ? -3 : 0.1);
        double[] variances = new double[days + 1];
        Arrays.fill(variances, 1);
        return normal(returns, variances, 1, level);
    }

    /** SciPy's G-tests of the counts and the transitions, statsmodels' OLS, and 100,000 simulated values of Z. */
    @Test
    void agreesWithSciPyAndStatsmodels() {
        double[] variances = Arrays.copyOfRange(TrackerLosses.forecasts(0.02), WINDOW, 2001);
        RiskTests tests = normal(TrackerLosses.RETURNS, variances, 1, 0.975).test();

        assertThat(List.of(tests.n(), tests.breaches(), tests.recentBreaches())).containsExactly(1900, 40, 4);
        assertThat(tests.verdict(RiskTest.KUPIEC).pValue()).isCloseTo(0.25747128438042516, within(1e-10));
        assertThat(tests.independence().pValue()).isCloseTo(0.05956344301591899, within(1e-10));
        assertThat(tests.verdict(RiskTest.CHRISTOFFERSEN).pValue())
                .isCloseTo(Math.exp(-(1.2823029235255063 + 3.5494986892566533) / 2), within(1e-10));
        assertThat(tests.verdict(RiskTest.DYNAMIC_QUANTILE).pValue()).isCloseTo(0.05581273980995737, within(1e-10));
        assertThat(tests.verdict(RiskTest.SHORTFALL).statistic()).isCloseTo(0.13512518974871446, within(1e-10));
        assertThat(tests.verdict(RiskTest.SHORTFALL).pValue()).isCloseTo(0.826, within(0.005));
        assertThat(tests.quantileLoss()).isCloseTo(0.0004935310203742465, within(1e-14));
    }

    @Test
    void noBreachesIsGreen() {
        RiskTests tests = withBreaches(250, 0.99, day -> false).test();

        assertThat(tests.verdict(RiskTest.KUPIEC).statistic()).isCloseTo(5.0252, within(5e-5));
        assertThat(tests.zone()).isEqualTo(BaselZone.GREEN);
    }

    @Test
    void everyTestIsDefinedAtTheExtremes() {
        for (IntPredicate pattern :
                List.<IntPredicate>of(day -> false, day -> day == 249, day -> day == 0, day -> true)) {
            RiskTests tests = withBreaches(250, 0.99, pattern).test();
            assertThat(List.of(
                            tests.verdict(RiskTest.KUPIEC),
                            tests.independence(),
                            tests.verdict(RiskTest.CHRISTOFFERSEN),
                            tests.verdict(RiskTest.DYNAMIC_QUANTILE),
                            tests.verdict(RiskTest.SHORTFALL)))
                    .allSatisfy(verdict -> {
                        assertThat(verdict.statistic()).isFinite();
                        assertThat(verdict.pValue()).isBetween(0.0, 1.0);
                    });
        }
    }

    @Test
    void longSamplesDoNotUnderflow() {
        assertThat(withBreaches(4030, 0.95, day -> day < 216)
                        .test()
                        .verdict(RiskTest.KUPIEC)
                        .statistic())
                .isCloseTo(1.074, within(5e-4));
        RiskTests million = withBreaches(1_000_000, 0.99, day -> day % 99 == 0).test();
        assertThat(million.verdict(RiskTest.KUPIEC).pValue()).isBetween(0.2, 0.4);
        assertThat(million.verdict(RiskTest.CHRISTOFFERSEN).statistic()).isFinite();
    }

    @ParameterizedTest
    @CsvSource({"4, 250, GREEN", "5, 250, AMBER", "9, 250, AMBER", "10, 250, RED", "0, 3, GREEN"})
    void zonesAreBasels(int breaches, int periods, BaselZone zone) {
        assertThat(BaselZone.of(breaches, periods, 0.99)).isEqualTo(zone);
    }

    @Test
    void theBreachRateIsTracked() {
        double[] rates = withBreaches(500, 0.99, day -> true).breachRates();

        assertThat(rates[499]).isCloseTo(1 - 0.99 * Math.pow(1 - 1 / 250.0, 500), within(1e-12));
    }

    /** 1,000 trials give a standard error of 0.007. With few breaches the chi-squared limits are only rough. */
    @ParameterizedTest
    @CsvSource({"1, 0.99", "1, 0.975", "10, 0.975"})
    void trueForecastsAreRejectedAboutOnceInTwenty(int horizon, double level) {
        SplittableRandom random = new SplittableRandom(4);
        double[] daily = new double[WINDOW + 4000 + horizon];
        Arrays.setAll(daily, t -> Math.exp(Math.sin(t / 100.0)));
        double[] variances = Arrays.copyOfRange(Sums.ofRuns(daily, horizon), WINDOW, WINDOW + 4001);
        List<RiskTests> trials = IntStream.range(0, 1000)
                .mapToObj(trial -> {
                    double[] returns = new double[WINDOW + 4000];
                    Arrays.setAll(returns, t -> Math.sqrt(daily[t]) * random.nextGaussian());
                    return normal(returns, variances, horizon, level).test();
                })
                .toList();

        assertThat(trials.get(0).n()).isEqualTo(4000 / horizon);
        for (RiskTest test : RiskTest.all()) {
            long rejections =
                    trials.stream().filter(t -> t.verdict(test).pValue() < 0.05).count();
            assertThat(rejections / 1000.0).isBetween(0.02, 0.1);
        }
    }
}
