package voltrack.backtest.risk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.core.series.Returns;

class HorizonReturnsTest {
    /** Few distinct values give many ties, and a trend keeps draining the tail. */
    @Property(tries = 40, seed = "1")
    void theSlidingTailEqualsSortingEachWindow(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 200) int length,
            @ForAll @IntRange(min = 1, max = 300) int distinct,
            @ForAll @IntRange(min = -1, max = 1) int trend,
            @ForAll @IntRange(min = 1, max = 20) int percent) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] values = new double[500];
        Arrays.setAll(values, t -> random.nextInt(distinct) + trend * t);
        SlidingTail tail = new SlidingTail(values, percent / 100.0, length, 1);
        int changesAt = 1;
        double quantile = 0;
        double tailMean = 0;
        for (int end = 1; end <= values.length; end++) {
            if (end == changesAt) {
                quantile = tail.quantile();
                tailMean = tail.tailMean();
                changesAt = end < values.length ? tail.advance(values.length) : end;
            }
            double[] window = Arrays.copyOfRange(values, Math.max(0, end - length), end);
            Arrays.sort(window);
            double rank = Math.max(1, percent / 100.0 * (window.length + 1));
            double mean = 0;
            for (int i = 0; i < window.length; i++) {
                mean += window[i] * Math.max(0, Math.min(1, rank - i)) / rank;
            }
            assertThat(quantile).isCloseTo(new Percentile().evaluate(window, percent), within(1e-9));
            assertThat(tailMean).isCloseTo(mean, within(1e-9));
        }
    }

    /** Laplace returns, and a forecast that is four times too small. Tolerances are about three standard errors. */
    @ParameterizedTest
    @CsvSource({"1, 0.001", "10, 0.003"})
    void filteringCoversFatTailsWhateverTheForecastsScale(int horizon, double tolerance) {
        SplittableRandom random = new SplittableRandom(5);
        double[] returns = new double[101_000];
        Arrays.setAll(returns, t -> random.nextExponential() * (random.nextBoolean() ? 0.01 : -0.01));
        double[] variances = new double[100_001];
        Arrays.fill(variances, horizon * 2e-4 / 4);
        RiskTests tests = new HorizonReturns(Returns.of(returns), 1000, horizon)
                .filtered(variances, new double[variances.length], List.of(0.99))
                .get(0)
                .test();

        assertThat((double) tests.breaches() / tests.n()).isCloseTo(0.01, within(tolerance));
        assertThat(tests.verdict(RiskTest.SHORTFALL).statistic()).isCloseTo(0, within(100 * tolerance));
    }
}
