package voltrack.core.garch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.Models;
import voltrack.core.model.Fit;
import voltrack.core.model.Schedule;
import voltrack.core.series.Returns;
import voltrack.testing.Samples;

class BlockSearchTest {
    @ParameterizedTest
    @CsvSource({
        "garch,false,1",
        "garch,true,1",
        "garch,false,7",
        "garch,false,100",
        "gjr,false,1",
        "egarch,false,3",
        "garch:dist=t:mean=constant,false,3",
        "gjr:dist=skewt:mean=ar1,true,3"
    })
    void agreesWithFittingEachWindowAlone(String text, boolean expanding, int refitEvery) {
        Garch model = (Garch) Models.parse(text);
        Returns returns = Returns.of(Samples.garch(1200, 2));
        Schedule schedule = new Schedule(1000, expanding, refitEvery);

        Fit[] fits = Fixtures.fitAll(model, returns, schedule);

        for (int i = 0; i < fits.length; i += 1 + fits.length / 15) {
            Fit alone = model.fit(returns.slice(schedule.start(i), schedule.end(i)));
            // The search stops at an estimated error of 2e-5 in the log-likelihood.
            assertThat(fits[i].logLikelihood()).isCloseTo(alone.logLikelihood(), within(1e-4));
            assertThat(fits[i].nextVariance()).isCloseTo(alone.nextVariance(), withinPercentage(0.05));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyKernelAndNumberOfLanesGivesTheSameBits(boolean asymmetric) {
        double[] values = Samples.garch(900, 3);
        // A peg and its break, so that lanes also rescale and retry at different times.
        Arrays.setAll(values, t -> values[t] * (t > 300 && t < 650 ? 1e-3 : 1));
        Specification model = (asymmetric ? Garch.gjr() : Garch.standard()).specification();
        Schedule schedule = Schedule.rolling(300);
        List<Fit[]> results = Stream.of(new ScalarKernel(1), new ScalarKernel(2), new ScalarKernel(8), new SimdKernel())
                .map(kernel -> {
                    Fit[] fits = new Fit[schedule.refits(values.length)];
                    AtomicInteger blocks = new AtomicInteger();
                    BlockSearch.run(
                            model,
                            new FusedLikelihood(asymmetric, values.length, kernel),
                            () -> new BlockWindows(Returns.of(values), schedule, blocks::getAndIncrement, fits));
                    return fits;
                })
                .toList();

        assertThat(results.get(0)).allMatch(Fit::isUsable);
        for (Fit[] fits : results) {
            assertThat(fits).usingRecursiveComparison().isEqualTo(results.get(0));
        }
    }

    @Test
    void aFitDoesNotDependOnWhatFollowsItsWindow() {
        Returns returns = Returns.of(Samples.garch(700, 4));
        Fit[] all = Fixtures.fitAll(Garch.standard(), returns, Schedule.rolling(400));

        for (int length : new int[] {400, 401, 463, 464, 465, 599}) {
            Fit[] early = Fixtures.fitAll(Garch.standard(), returns.slice(0, length), Schedule.rolling(400));
            assertThat(early).usingRecursiveComparison().isEqualTo(Arrays.copyOf(all, early.length));
        }
    }

    @Test
    void windowsOfZerosFailAndLaterOnesRecover() {
        double[] values = Samples.garch(600, 5);
        Arrays.fill(values, 200, 320, 0);

        Fit[] fits = Fixtures.fitAll(Garch.standard(), Returns.of(values), Schedule.rolling(100));

        assertThat(Arrays.copyOfRange(fits, 200, 221))
                .allMatch(fit -> fit.reason().equals("every return is zero"));
        assertThat(Arrays.copyOfRange(fits, 320, fits.length)).allMatch(Fit::isUsable);
    }
}
