package voltrack.core.adaptive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.Models;
import voltrack.core.model.Forecaster;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.series.Returns;
import voltrack.testing.Samples;
import voltrack.testing.Walks;

class AdaptiveTrackerTest {
    private static final AdaptiveTracker ADAPTIVE = new AdaptiveTracker();

    private static double[] calm(int length) {
        return Walks.gaussian(length, 1, t -> 1e-4);
    }

    /** GJR returns, in which only moves of the given sign raise the variance. */
    private static Returns asymmetric(double sign) {
        Random random = new Random(3);
        double[] returns = new double[4000];
        double variance = 1e-4;
        for (int t = 0; t < returns.length; t++) {
            returns[t] = Math.sqrt(variance) * random.nextGaussian();
            variance = 3e-6 + (sign * returns[t] > 0 ? 0.18 : 0) * returns[t] * returns[t] + 0.88 * variance;
        }
        return Returns.of(returns);
    }

    private static double fallOverRise(Returns history) {
        Forecaster fall = ADAPTIVE.start(history);
        Forecaster rise = ADAPTIVE.start(history);
        double move = 2 * Math.sqrt(fall.variance(1));
        fall.observe(-move);
        rise.observe(move);
        return fall.variance(1) / rise.variance(1);
    }

    @Test
    void learnsWhetherFallsOrRisesMatter() {
        // The true ratio is about 1.8, or its inverse.
        assertThat(fallOverRise(asymmetric(-1))).isGreaterThan(1.4);
        assertThat(fallOverRise(asymmetric(1))).isLessThan(1 / 1.4);
    }

    @Test
    void favoursNeitherSignFromTheStart() {
        double[] returns = Samples.garch(2000, 1);
        double[] mirrored = Arrays.stream(returns).map(value -> -value).toArray();
        assertThat(ADAPTIVE.start(Returns.of(mirrored)).variance(10))
                .isEqualTo(ADAPTIVE.start(Returns.of(returns)).variance(10));
    }

    @Test
    void costsLittleWhereTheVarianceIsConstant() {
        Returns returns = Returns.of(calm(20_000));
        double oracle = Math.log(1e-4) + returns.slice(1000, 20_000).meanSquare() / 1e-4;
        // A tracker at alpha 0.06 pays about alpha / 2 = 0.03.
        assertThat(Walks.qlike(ADAPTIVE, returns, 1000) - oracle).isBetween(0.0, 0.008);
    }

    @Test
    void stepsFadeFromAShockToTheLongRunLevel() {
        Forecaster forecaster = ADAPTIVE.start(Returns.of(Samples.garch(3000, 2)));
        for (int t = 0; t < 10; t++) {
            forecaster.observe(t % 2 == 0 ? -0.04 : 0.04);
        }
        assertThat(forecaster.variance(1)).isGreaterThan(3e-4);
        assertThat(forecaster.variance(101) - forecaster.variance(100)).isBetween(1e-4, forecaster.variance(1));
        // The process' own long-run variance is 1e-4, which 3,000 days show to within about 15%.
        assertThat(forecaster.variance(100_001) - forecaster.variance(100_000)).isCloseTo(1e-4, withinPercentage(30));
    }

    @Test
    void aStalePriceLeavesTheForecastStanding() {
        Forecaster forecaster = ADAPTIVE.start(Returns.of(Samples.garch(1000, 1)));
        double before = forecaster.variance(1);
        for (int t = 0; t < 5000; t++) {
            forecaster.observe(0);
        }
        assertThat(forecaster.variance(1)).isBetween(before / 4, before);
    }

    @Test
    void followsABrokenPegWithinAWeek() {
        double[] returns = Walks.gaussian(1005, 1, t -> 1e-8);
        Arrays.fill(returns, 1000, 1005, -0.01);
        assertThat(ADAPTIVE.start(Returns.of(returns)).variance(1)).isBetween(1e-5, 1e-3);
    }

    @Test
    void forgetsABadPriceInItsHistory() {
        double[] returns = calm(1000);
        returns[300] = 4.6;
        returns[301] = -4.6;
        assertThat(ADAPTIVE.start(Returns.of(returns)).variance(1)).isBetween(0.5e-4, 4e-4);
    }

    @Test
    void learnsMoreFromARealizedVariance() {
        double[] truth = new double[3000];
        Random random = new Random(5);
        double logLevel = 0;
        for (int t = 0; t < truth.length; t++) {
            logLevel = 0.97 * logLevel + 0.2 * random.nextGaussian();
            truth[t] = 1e-4 * Math.exp(logLevel);
        }
        Returns plain = Returns.of(Walks.gaussian(truth.length, 6, t -> truth[t]));
        assertThat(ADAPTIVE.start(plain.withRealizedVariance(truth)).effectiveAlpha())
                .isGreaterThan(2 * ADAPTIVE.start(plain).effectiveAlpha());
    }

    @ParameterizedTest
    @ValueSource(strings = {"adaptive", "tracker", "tracker:alpha=mle"})
    void resumesExactlyFromASavedState(String model) {
        Returns returns = Returns.of(Samples.garch(1500, 4));
        Forecaster original = Models.parse(model).start(returns.slice(0, 1000));
        original.observe(0.01);
        Forecaster twin = Models.parse(model).start(Returns.of(calm(100)));
        State.restore((Resumable) twin, State.save((Resumable) original));
        for (int t = 1000; t < returns.size(); t++) {
            assertThat(twin.variance(5)).isEqualTo(original.variance(5));
            original.observe(returns.get(t));
            twin.observe(returns.get(t));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"adaptive", "tracker", "tracker:alpha=mle", "har", "har:fit=ols", "rolling:window=2"})
    void staysPositiveAndFiniteOnWildInput(String model) {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Forecaster forecaster = Models.parse(model).start(Returns.of(0, 0, 0, 0.01));
            for (int spell = 0; spell < 20; spell++) {
                double scale = random.nextInt(4) == 0 ? 0 : Math.pow(10, -8 * random.nextDouble());
                boolean steady = random.nextBoolean();
                for (int t = random.nextInt(100); t >= 0; t--) {
                    forecaster.observe(steady ? scale : scale * random.nextGaussian());
                }
                assertThat(forecaster.variance(1)).isPositive().isFinite();
                assertThat(forecaster.variance(250))
                        .isGreaterThan(forecaster.variance(1))
                        .isFinite();
                assertThat(forecaster.effectiveAlpha()).isBetween(0.0, 1.0);
            }
        }
    }
}
