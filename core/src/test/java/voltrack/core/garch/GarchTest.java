package voltrack.core.garch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.Models;
import voltrack.core.model.Fit;
import voltrack.core.model.Forecaster;
import voltrack.core.model.Schedule;
import voltrack.core.series.Returns;
import voltrack.testing.Samples;

class GarchTest {
    private static Forecaster forecaster(Garch model, double nextVariance, double... parameters) {
        return model.forecaster(Fit.of(Fit.Status.CONVERGED, 0, nextVariance, parameters), Returns.of(0.5));
    }

    @ParameterizedTest
    @MethodSource("voltrack.core.garch.Fixtures#allModels")
    void reportedParametersGiveTheReportedLikelihoodAndForecasts(String text) {
        Garch model = (Garch) Models.parse(text);
        double[] values = Samples.garch(800, 6);
        Returns window = Returns.of(values).slice(0, 790);
        Fit fit = model.fit(window);
        Forecaster forecaster = model.forecaster(fit, window);
        boolean exponential = text.startsWith("egarch");

        PlainLikelihood plain =
                PlainLikelihood.of(exponential, name -> Fixtures.parameter(model, fit, name), window.toArray());
        assertThat(fit.logLikelihood()).isCloseTo(plain.value(), within(1e-7));
        assertThat(forecaster.variance(1)).isCloseTo(plain.nextVariance(), withinPercentage(1e-7));

        Arrays.stream(values, 790, 800).forEach(forecaster::observe);
        // The longer window has another start-up variance, which 800 days have all but forgotten.
        plain = PlainLikelihood.of(exponential, name -> Fixtures.parameter(model, fit, name), values);
        assertThat(forecaster.variance(1)).isCloseTo(plain.nextVariance(), withinPercentage(1e-4));
    }

    @Test
    void recoversKnownParametersWithinItsStandardErrors() {
        Returns returns = Returns.of(Samples.garch(20_000, 7));
        Fit fit = Garch.gjr().fit(returns);
        StandardErrors errors = Garch.gjr().standardErrors(fit, returns);

        double[] truth = {2e-6, 0.08, 0, 0.9};
        assertThat(fit.status()).isEqualTo(Fit.Status.CONVERGED);
        for (int i = 0; i < truth.length; i++) {
            assertThat(fit.parameter(i))
                    .isCloseTo(truth[i], within(3 * errors.hessian().get(i)));
            // The model is right, so the three estimates have one limit.
            assertThat(errors.robust().get(i)).isCloseTo(errors.outerProduct().get(i), withinPercentage(25));
        }
    }

    @Test
    void aSteadilyRisingVarianceEndsOnTheCapOfPersistence() {
        Random random = new Random(8);
        double[] values = new double[2000];
        Arrays.setAll(values, t -> Math.exp(t / 300.0) * random.nextGaussian());
        Returns returns = Returns.of(values);

        Fit fit = Garch.standard().fit(returns);
        StandardErrors errors = Garch.standard().standardErrors(fit, returns);

        assertThat(fit.status()).isEqualTo(Fit.Status.BOUNDARY);
        assertThat(fit.parameter(1) + fit.parameter(2)).isCloseTo(1, within(1e-12));
        assertThat(errors.hessian().get(1))
                .isPositive()
                .isCloseTo(errors.hessian().get(2), withinPercentage(1e-4));
    }

    @Property(tries = 60, seed = "9")
    void noFitToHeavyTailsEndsBelowConstantVarianceOrOutsideTheConstraints(@ForAll long seed, @ForAll boolean gjr) {
        Random random = new Random(seed);
        double[] values = new double[300];
        Arrays.setAll(values, t -> random.nextGaussian() / Math.abs(random.nextGaussian()));
        Returns returns = Returns.of(values);
        Garch model = gjr ? Garch.gjr() : Garch.standard();
        Schedule schedule = Schedule.rolling(250);

        Fit[] fits = Fixtures.fitAll(model, returns, schedule);
        fits[0] = model.fit(returns.slice(0, 250));

        for (int i = 0; i < fits.length; i++) {
            double constant =
                    -125 * (Math.log(2 * Math.PI * returns.slice(i, i + 250).meanSquare()) + 1);
            double alpha = Fixtures.parameter(model, fits[i], "alpha");
            double gamma = Fixtures.parameter(model, fits[i], "gamma");
            double beta = Fixtures.parameter(model, fits[i], "beta");
            assertThat(fits[i].logLikelihood()).isGreaterThan(constant - 1e-5);
            assertThat(Arrays.asList(fits[i].parameter(0), alpha, alpha + gamma, beta))
                    .allMatch(value -> value >= 0);
            assertThat(alpha + gamma / 2 + beta).isLessThan(1 + 1e-12);
        }
    }

    @Test
    void studentErrorsWithAMeanConvergeOnCauchyData() {
        Random random = new Random(14);
        double[] values = new double[500];
        Arrays.setAll(values, t -> 0.3 + random.nextGaussian() / Math.abs(random.nextGaussian()));

        Fit fit = Garch.standard()
                .with(Garch.Mean.CONSTANT)
                .with(Garch.Distribution.T)
                .fit(Returns.of(values));

        assertThat(fit.status()).isEqualTo(Fit.Status.BOUNDARY);
        // Three standard errors of a Cauchy location.
        assertThat(fit.parameter(0)).isCloseTo(0.3, within(3 * Math.sqrt(2.0 / 500)));
        assertThat(fit.parameter(4)).isCloseTo(2.05, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-100, 1e-4, 100, 1e100})
    void theUnitOfTheReturnsChangesOnlyOmega(double unit) {
        double[] values = Samples.garch(1000, 10);
        Fit plain = Garch.standard().fit(Returns.of(values));

        Fit scaled = Garch.standard()
                .fit(Returns.of(Arrays.stream(values).map(r -> r * unit).toArray()));

        assertThat(scaled.parameter(0) / unit / unit).isCloseTo(plain.parameter(0), withinPercentage(1e-6));
        assertThat(scaled.parameter(1)).isCloseTo(plain.parameter(1), within(1e-9));
        assertThat(scaled.parameter(2)).isCloseTo(plain.parameter(2), within(1e-9));
    }

    @Test
    void aWindowThatCannotBeFittedIsAResult() {
        assertThat(Garch.standard().fit(Returns.of(Samples.garch(15, 1))).reason())
                .contains("at least 20");
        assertThat(Garch.standard().fit(Returns.of(new double[100])).status()).isEqualTo(Fit.Status.FAILED);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Garch.standard().start(Returns.of(new double[100])))
                .withMessageContaining("every return is zero");
    }

    @Test
    void aRunOfZerosAtTheEndDoesNotPassForAFit() {
        double[] values = Samples.garch(300, 11);
        Arrays.fill(values, 240, 300, 0);

        assertThat(Garch.standard().fit(Returns.of(values)).reason()).contains("collapses");
    }

    @Test
    void egarchOnShortWindowsOfNoiseNeverForecastsWildly() {
        Random random = new Random(13);
        double[] values = new double[400];
        Arrays.setAll(values, t -> random.nextGaussian());
        Returns returns = Returns.of(values);

        Fit[] fits = Fixtures.fitAll(Garch.egarch(), returns, Schedule.rolling(200));

        assertThat(fits).anyMatch(fit -> fit.status() == Fit.Status.STALLED);
        for (int i = 0; i < fits.length; i++) {
            if (fits[i].isUsable()) {
                Forecaster forecaster = Garch.egarch().forecaster(fits[i], returns.slice(i, i + 200));
                Arrays.stream(values, i + 200, Math.min(i + 220, values.length)).forEach(forecaster::observe);
                assertThat(forecaster.variance(10)).isBetween(0.5, 200.0);
            }
        }
    }

    @Test
    void anHPeriodVarianceIsTheSumOfItsSteps() {
        Forecaster garch = forecaster(Garch.standard(), 0.1, 0.01, 0.1, 0.85);
        Forecaster gjr = forecaster(Garch.gjr(), 0.1, 0.01, 0.05, 0.1, 0.85);

        assertThat(garch.variance(2)).isCloseTo(0.1 + 0.105, within(1e-15));
        assertThat(garch.variance(3)).isCloseTo(0.1 + 0.105 + 0.10975, within(1e-15));
        assertThat(garch.variance(1000) - garch.variance(999)).isCloseTo(0.2, within(1e-11));
        assertThat(gjr.variance(3)).isCloseTo(garch.variance(3), within(1e-15));
    }

    @Test
    void egarchWithAnAutoregressiveMeanForecastsWhatSimulationFinds() {
        Garch model = Garch.egarch().with(Garch.Mean.AR1);
        double[] parameters = {0.1, 0.4, -0.05, 0.3, -0.15, 0.9};
        Random random = new Random(12);
        int paths = 200_000;
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < paths; i++) {
            Forecaster path = forecaster(model, 2, parameters);
            double total = 0;
            for (int step = 0; step < 5; step++) {
                double next = path.mean(1) + Math.sqrt(path.variance(1)) * random.nextGaussian();
                path.observe(next);
                total += next;
            }
            sum += total;
            squares += total * total;
        }
        Forecaster forecaster = forecaster(model, 2, parameters);

        // Three standard errors of the simulation.
        assertThat(forecaster.mean(5)).isCloseTo(sum / paths, within(0.03));
        assertThat(forecaster.variance(5)).isCloseTo(squares / paths - Math.pow(sum / paths, 2), withinPercentage(1.2));
    }
}
