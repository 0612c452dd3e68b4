package voltrack.core.recursive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackingBoundTest {
    @Test
    void figureOneHasItsHandComputedBounds() {
        TrackingBound bound = new TrackingBound(100, 0.5);
        assertThat(bound.noisePart(0.15)).isCloseTo(15 / 1.85, within(1e-12));
        assertThat(bound.at(0.15)).isCloseTo(16.136, within(5e-4));
        assertThat(bound.forecastAt(0.15)).isCloseTo(19.219, within(5e-4));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.741944", "400, 0.188169", "1e4, 0.0702207", "1e8, 0.00341217"})
    void theClosedFormMatchesDirectMinimization(double noiseToDrift, double alpha) {
        assertThat(new TrackingBound(noiseToDrift, 1).optimalAlpha()).isCloseTo(alpha, withinPercentage(3e-4));
    }

    @Property(seed = "1", tries = 200)
    void eachOptimumBeatsItsNeighbours(@ForAll @DoubleRange(min = -3, max = 20) double exponent) {
        TrackingBound bound = new TrackingBound(Math.pow(10, exponent), 1, 3);
        double today = bound.optimalAlpha();
        double tomorrow = bound.optimalForecastAlpha();
        for (double factor : new double[] {0.999, 1.001}) {
            assertThat(bound.at(today)).isLessThan(bound.at(Math.min(1, today * factor)));
            assertThat(bound.forecastAt(tomorrow))
                    .isLessThanOrEqualTo(bound.forecastAt(Math.min(1, tomorrow * factor)));
        }
    }

    @Property(seed = "1", tries = 200)
    void theUsefulRangeStartsWhereTheBoundMeetsOneObservation(
            @ForAll @DoubleRange(min = -3, max = 12) double exponent) {
        TrackingBound bound = new TrackingBound(Math.pow(10, exponent), 1, 2);
        double least = bound.leastUsefulAlpha();
        assertThat(bound.at(least)).isCloseTo(2 * bound.noise(), withinPercentage(1e-6));
        assertThat(bound.at((least + 1) / 2)).isLessThan(2 * bound.noise());
        assertThat(bound.optimalAlpha()).isBetween(least, 1.0);
    }

    @Test
    void noDriftAndNoNoiseAreLimits() {
        assertThat(new TrackingBound(2, 0).optimalAlpha()).isZero();
        assertThat(new TrackingBound(2, 0).optimalForecastAlpha()).isZero();
        assertThat(new TrackingBound(2, 0).leastUsefulAlpha()).isZero();
        assertThat(new TrackingBound(2, 0).at(0)).isZero();
        assertThat(new TrackingBound(0, 2).optimalAlpha()).isOne();
        assertThat(new TrackingBound(0, 2).at(1)).isZero();
        assertThat(new TrackingBound(1, 1e-200).optimalAlpha()).isBetween(0.0, 1e-100);
    }

    @Test
    void theBiasedBoundIsThePrintedFormula() {
        double printed = 0.2 * (4 + 0.5) + 0.8 * 0.09 + 0.8 / 0.04 * Math.pow(0.1 + 0.2 / 0.8 * 0.3, 2);
        assertThat(new TrackingBound(4, 0.1).biasedAt(0.2, -0.3, 0.5)).isCloseTo(printed, within(1e-12));
    }

    @Test
    void badArgumentsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new TrackingBound(Double.NaN, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new TrackingBound(1, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> new TrackingBound(1, 1).at(1.5));
        assertThatIllegalArgumentException().isThrownBy(() -> new TrackingBound(1, 1).biasedAt(0.1, 2, 3));
    }
}
