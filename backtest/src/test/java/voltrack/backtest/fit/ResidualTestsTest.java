package voltrack.backtest.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import voltrack.backtest.stats.Verdict;
import voltrack.core.series.Returns;

class ResidualTestsTest {
    @Test
    void agreesWithStatsmodels() {
        double[] z = IntStream.rangeClosed(1, 200)
                .mapToDouble(t -> Math.sin(t * t * 0.37) * (1 + 0.3 * Math.cos(t * 0.2)))
                .toArray();

        ResidualTests tests = ResidualTests.of(Returns.of(z));

        // From acorr_ljungbox and het_arch, with 10 lags.
        assertThat(tests.ljungBox().statistic()).isCloseTo(4.5301558, within(1e-7));
        assertThat(tests.ljungBoxSquares().pValue()).isCloseTo(0.02855345, within(1e-8));
        assertThat(tests.archLm().statistic()).isCloseTo(14.780340527123249, within(1e-9));
    }

    @Test
    void eachRejectsAboutOneWhiteNoiseInTwenty() {
        Random random = new Random(1);
        List<ResidualTests> all = Stream.generate(() -> {
                    double[] z = new double[500];
                    Arrays.setAll(z, t -> random.nextGaussian());
                    return ResidualTests.of(Returns.of(z));
                })
                .limit(1000)
                .toList();

        for (Function<ResidualTests, Verdict> test : List.<Function<ResidualTests, Verdict>>of(
                ResidualTests::ljungBox, ResidualTests::ljungBoxSquares, ResidualTests::archLm)) {
            // Three binomial standard deviations.
            assertThat(all.stream().map(test).filter(v -> v.pValue() < 0.05).count())
                    .isBetween(29L, 71L);
        }
    }

    @Test
    void constantSquaresAreUndefined() {
        double[] z = IntStream.range(0, 100).mapToDouble(t -> t % 2 * 2 - 1).toArray();

        assertThat(ResidualTests.of(Returns.of(z)).archLm()).isEqualTo(Verdict.UNDEFINED);
    }
}
