package voltrack.core.recursive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** Bernardi's scheme against its bounds. Each error is a mean over one long path, with a standard error near 1%. */
class SchemeTest {
    private static final int STEPS = 200_000;
    private static final int BURN_IN = 1000;

    private final SplittableRandom random = new SplittableRandom(1);

    private static double error(
            Statistic statistic, double alpha, IntFunction<double[]> draw, IntFunction<double[]> truth) {
        Recursion recursion = Procedure.tracking(statistic, Gain.constant(new LearningRate(alpha)))
                .start(new double[truth.apply(0).length]);
        double sum = 0;
        for (int t = -BURN_IN; t < STEPS; t++) {
            recursion.observe(draw.apply(t));
            double[] target = truth.apply(t);
            for (int i = 0; t >= 0 && i < target.length; i++) {
                sum += (recursion.estimate(i) - target[i]) * (recursion.estimate(i) - target[i]);
            }
        }
        return sum / STEPS;
    }

    private static double[] of(double... values) {
        return values;
    }

    private static double triangle(int t, int ramp) {
        return Math.abs(Math.floorMod(t, 2 * ramp) - ramp);
    }

    @Test
    void linearDriftAttainsBothBounds() {
        IntFunction<double[]> draw = t -> of(0.5 * t + 10 * random.nextGaussian());
        assertThat(error(Statistic.MEAN, 0.15, draw, t -> of(0.5 * t))).isCloseTo(16.136, withinPercentage(3));
        assertThat(error(Statistic.MEAN, 0.15, draw, t -> of(0.5 * (t + 1)))).isCloseTo(19.219, withinPercentage(3));
    }

    @Test
    void observationsPerStepDivideTheNoise() {
        IntFunction<double[]> draw =
                t -> of(0.1 * t + 10 * random.nextGaussian(), 0.1 * t + 10 * random.nextGaussian());
        assertThat(error(Statistic.MEAN.averaged(1), 0.15, draw, t -> of(0.1 * t)))
                .isCloseTo(
                        new TrackingBound(100, 0.1).withObservationsPerStep(2).at(0.15), withinPercentage(3));
    }

    @Test
    void theBoundHoldsForAVectorOnACircle() {
        IntFunction<double[]> truth = t -> of(10 * Math.cos(t / 100.0), 10 * Math.sin(t / 100.0));
        IntFunction<double[]> draw = t -> Arrays.stream(truth.apply(t))
                .map(m -> m + random.nextGaussian())
                .toArray();
        TrackingBound bound = new TrackingBound(1, 0.1, 2);
        assertThat(error(Statistic.MEAN, 0.2, draw, truth)).isBetween(bound.noisePart(0.2), bound.at(0.2));
    }

    @Test
    void theBoundHoldsForACovarianceMatrix() {
        // Unit variances, and a correlation that ramps between -0.8 and 0.8. An entry of x x' has variance at most 2.
        IntFunction<double[]> truth = t -> {
            double rho = 0.004 * triangle(t, 400) - 0.8;
            return of(1, rho, rho, 1);
        };
        IntFunction<double[]> draw = t -> {
            double rho = truth.apply(t)[1];
            double first = random.nextGaussian();
            return of(first, rho * first + Math.sqrt(1 - rho * rho) * random.nextGaussian());
        };
        double bound = new TrackingBound(2, 0.004 * Math.sqrt(2), 4).at(0.03);
        assertThat(error(Statistic.COVARIANCE, 0.03, draw, truth)).isBetween(bound / 3, bound);
    }

    @Test
    void theBoundHoldsForAProbability() {
        IntFunction<double[]> truth = t -> of(0.1 + 0.0005 * triangle(t, 1600));
        IntFunction<double[]> draw = t -> of(random.nextDouble() < truth.apply(t)[0] ? 1 : 0);
        double bound = new TrackingBound(0.25, 0.0005).at(0.01);
        assertThat(error(Statistic.BERNOULLI, 0.01, draw, truth)).isBetween(bound / 2, bound);
    }

    @Test
    void theBiasedBoundHoldsWhereThePlainOneFails() {
        // The bias pulls the same way as the lag, which is the worse way.
        IntFunction<double[]> draw = t -> of(0.05 * t + random.nextGaussian() + random.nextGaussian(-1, 0.5));
        TrackingBound bound = new TrackingBound(1, 0.05);
        assertThat(error(Statistic.MEAN, 0.2, draw, t -> of(0.05 * t)))
                .isBetween(bound.at(0.2), bound.biasedAt(0.2, -1, 1.25));
    }

    @Test
    void withUnboundedDriftNoAlphaBeatsOneObservation() {
        IntFunction<double[]> truth = t -> of(1e-3 * t * t);
        IntFunction<double[]> draw = t -> of(truth.apply(t)[0] + random.nextGaussian());
        for (double alpha : of(0.1, 0.5, 0.99)) {
            assertThat(error(Statistic.MEAN, alpha, draw, truth)).isGreaterThan(2);
        }
    }

    @Test
    void theHarmonicGainGivesTheSampleMean() {
        double[] values = random.doubles(1000).toArray();
        Recursion recursion = Procedure.tracking(Statistic.MEAN, Gain.HARMONIC).start(50);
        Arrays.stream(values).forEach(recursion::observe);
        assertThat(recursion.estimate(0)).isCloseTo(Arrays.stream(values).sum() / 1000, within(1e-13));
    }

    @Test
    void theKernelsAreShariasRecursionAtAConstantGain() {
        Gain gain = Gain.constant(new LearningRate(0.1));
        double[] matrix = {6, 0, 0, 6};
        double[] variances = {6, 6};
        Recursion covariance = Procedure.tracking(Statistic.COVARIANCE, gain).start(matrix);
        Recursion variance = Procedure.tracking(Statistic.VARIANCE, gain).start(variances);
        for (int t = 0; t < 100; t++) {
            double[] x = {random.nextGaussian(), random.nextGaussian()};
            covariance.observe(x);
            variance.observe(x);
            Scheme.stepCovariance(matrix, x, 0.1);
            Scheme.step(variances, of(x[0] * x[0], x[1] * x[1]), 0.1);
        }
        assertThat(matrix).containsExactly(covariance.estimates(), within(1e-13));
        assertThat(variances).containsExactly(variance.estimates(), within(1e-13));
    }

    @Test
    void aRefusedObservationChangesNothing() {
        Recursion recursion =
                Procedure.tracking(Statistic.BERNOULLI, Gain.HARMONIC).start(0.5);
        for (double[] bad : new double[][] {{2}, {Double.NaN}, {0, 1}}) {
            assertThatIllegalArgumentException().isThrownBy(() -> recursion.observe(bad));
        }
        assertThat(State.save(recursion)).containsExactly(0, 0.5);
    }
}
