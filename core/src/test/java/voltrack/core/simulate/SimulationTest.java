package voltrack.core.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tolerances on sample moments are about four standard errors. */
class SimulationTest {
    private static final int DAYS = 100_000;

    private static Simulation simulation(String process) {
        return Simulation.of(Scenarios.PROCESSES.parse(process).value(), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"constant", "drift", "jumps", "garch:gamma=0.02"})
    void returnsHaveTheStatedVariance(String process) {
        Market market = simulation(process).start();
        double sum = 0;
        for (int t = 0; t < DAYS; t++) {
            market.advance();
            sum += market.logReturn(0) * market.logReturn(0) / market.variance(0);
        }
        assertThat(sum / DAYS).isCloseTo(1, within(0.02));
    }

    @Test
    void driftRampsUpAndDown() {
        Market market = simulation("drift:rate=0.5:ramp=2").start();
        for (double expected : new double[] {-0.5, 0, 0.5, 0, -0.5, 0}) {
            market.advance();
            assertThat(Math.log(market.variance(0) / 1e-4)).isCloseTo(expected, within(1e-12));
        }
    }

    @Test
    void jumpsHaveTheirSizeAndFrequency() {
        Market market = simulation("jumps:size=4:every=50").start();
        int jumps = 0;
        double last = 0.5e-4;
        for (int t = 0; t < DAYS; t++) {
            market.advance();
            jumps += Math.abs(Math.abs(market.variance(0) - last) - 1.5e-4) < 1e-12 ? 1 : 0;
            last = market.variance(0);
        }
        assertThat(jumps).isCloseTo(DAYS / 50, withinPercentage(9));
    }

    @Test
    void garchFollowsItsEquation() {
        Market market = simulation("garch:alpha=0.05:gamma=0.1:beta=0.8").start();
        double expected = 1e-4;
        for (int t = 0; t < 100; t++) {
            market.advance();
            assertThat(market.variance(0)).isCloseTo(expected, withinPercentage(1e-10));
            double r = market.logReturn(0);
            expected = 1e-5 + (r < 0 ? 0.15 : 0.05) * r * r + 0.8 * expected;
        }
    }

    @Test
    void studentErrorsHaveTheirTails() {
        double[] returns = simulation("constant").withStudentErrors(4).returns(DAYS)[0];
        double quantile = 0.01 * Math.sqrt(0.5) * new TDistribution(4).inverseCumulativeProbability(0.01);
        assertThat(Arrays.stream(returns).filter(r -> r < quantile).count()).isBetween(870L, 1130L);
    }

    @Test
    void constantCorrelationSurvivesFatTails() {
        double[][] returns = simulation("constant")
                .withStudentErrors(8)
                .withSeries(3, Correlation.constant(0.6))
                .returns(DAYS);
        assertThat(new PearsonsCorrelation().correlation(returns[0], returns[2]))
                .isCloseTo(0.6, within(0.01));
    }

    @Test
    void theStatedDynamicCorrelationPredictsTheProductOfReturns() {
        Market market = simulation("constant")
                .withSeries(3, new Correlation(0.3, 0.05, 0.93))
                .start();
        SimpleRegression regression = new SimpleRegression();
        for (int t = 0; t < DAYS; t++) {
            market.advance();
            regression.addData(market.correlation(1, 2), market.logReturn(1) * market.logReturn(2) / 1e-4);
        }
        assertThat(regression.getSlope()).isCloseTo(1, within(0.07));
        assertThat(regression.getIntercept()).isCloseTo(0, within(0.03));
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "constant", "dcc"})
    void aSeriesIsTheSameWhenDrawnAlone(String correlation) {
        Simulation simulation = simulation("jumps")
                .withStudentErrors(5)
                .withSeries(4, Scenarios.CORRELATIONS.parse(correlation).value());
        Market alone = simulation.start(2, 3);
        for (double expected : simulation.returns(50)[2]) {
            alone.advance();
            assertThat(alone.logReturn(2)).isEqualTo(expected);
        }
    }
}
