package voltrack.backtest.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static voltrack.backtest.stats.TrackerLosses.qlike;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DieboldMarianoTest {
    /** The t-value of statsmodels' OLS on a constant with cov_type="HAC", times the published correction. */
    @ParameterizedTest
    @CsvSource({"1, 7, -2.698233029182593, 0.007029487792357249", "10, 34, -2.180495115169683, 0.029337035336646264"})
    void agreesWithStatsmodels(int horizon, int lags, double statistic, double pValue) {
        DieboldMariano test = DieboldMariano.test(qlike(0.06), qlike(0.02), horizon);

        assertThat(test.lags()).isEqualTo(lags);
        assertThat(test.statistic()).isCloseTo(statistic, within(1e-10));
        assertThat(test.pValue()).isCloseTo(pValue, within(1e-10));
    }

    @Test
    void tiesAreNamed() {
        double[] losses = qlike(0.06);
        DieboldMariano same = DieboldMariano.test(losses, losses.clone(), 1);
        DieboldMariano shifted = DieboldMariano.test(
                losses, Arrays.stream(losses).map(x -> x + 0.1).toArray(), 1);

        assertThat(same.outcome().label()).isEqualTo("identical");
        assertThat(same.pValue()).isEqualTo(1);
        assertThat(shifted.outcome().label()).isEqualTo("degenerate");
        assertThat(shifted.pValue()).isNaN();
    }

    @Test
    void alternatingDifferencesAtALongHorizonHaveAPositiveVariance() {
        double[] alternating =
                IntStream.range(0, 500).mapToDouble(t -> t % 2 == 0 ? 1.01 : -1).toArray();
        DieboldMariano test = DieboldMariano.test(alternating, new double[500], 60);

        assertThat(test.lags()).isEqualTo(5 + 3 * 59);
        assertThat(test.statistic()).isPositive().isFinite();
    }

    /** 2,000 trials give a standard error of 0.005; Bartlett's weights leave overlapping losses a little oversized. */
    @ParameterizedTest
    @CsvSource({"1, 0.065", "10, 0.085"})
    void rejectsAboutOneTrueNullInTwenty(int horizon, double most) {
        SplittableRandom random = new SplittableRandom(1);
        int rejections = 0;
        for (int trial = 0; trial < 2000; trial++) {
            double[] first = overlappingNoise(random, 1000, horizon);
            rejections += DieboldMariano.test(first, new double[1000], horizon).pValue() < 0.05 ? 1 : 0;
        }
        assertThat(rejections / 2000.0).isBetween(0.035, most);
    }

    static double[] overlappingNoise(SplittableRandom random, int length, int horizon) {
        double[] noise = new double[length + horizon - 1];
        Arrays.setAll(noise, t -> random.nextGaussian());
        return Sums.ofRuns(noise, horizon);
    }
}
