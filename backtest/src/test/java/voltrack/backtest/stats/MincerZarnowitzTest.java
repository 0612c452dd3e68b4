package voltrack.backtest.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MincerZarnowitzTest {
    /** statsmodels' WLS with weights 1 / h^2 and cov_type="HAC", and its wald_test. */
    @Test
    void agreesWithStatsmodels() {
        MincerZarnowitz fit = MincerZarnowitz.of(TrackerLosses.forecasts(0.06), TrackerLosses.SQUARES, 1);

        assertThat(fit.intercept()).isCloseTo(9.61420141794779e-06, within(1e-15));
        assertThat(fit.slope()).isCloseTo(0.8739665021151585, within(1e-10));
        assertThat(fit.rSquared()).isCloseTo(0.08191503172120172, within(1e-10));
        assertThat(fit.unbiased().statistic()).isCloseTo(8.344071469556702, within(1e-9));
        assertThat(fit.unbiased().pValue()).isCloseTo(0.015420835417607465, within(1e-10));
    }

    @Test
    void aConstantForecastHasNoSlope() {
        double[] constant = new double[TrackerLosses.SQUARES.length];
        Arrays.fill(constant, 1e-4);

        assertThat(MincerZarnowitz.of(constant, TrackerLosses.SQUARES, 1).slope())
                .isNaN();
    }

    /** The standard error is 0.007. */
    @Test
    void rejectsAboutOneTrueVarianceInTwenty() {
        SplittableRandom random = new SplittableRandom(3);
        double[] truth = TrackerLosses.forecasts(0.06);
        double[] squares = new double[2000];
        int rejections = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Arrays.setAll(squares, t -> truth[t] * Math.pow(random.nextGaussian(), 2));
            rejections += MincerZarnowitz.of(truth, squares, 1).unbiased().pValue() < 0.05 ? 1 : 0;
        }
        assertThat(rejections / 1000.0).isBetween(0.03, 0.08);
    }
}
