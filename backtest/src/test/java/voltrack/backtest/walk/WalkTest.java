package voltrack.backtest.walk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.core.Models;
import voltrack.core.model.BlockFitter;
import voltrack.core.model.Fit;
import voltrack.core.model.FittedModel;
import voltrack.core.model.Forecaster;
import voltrack.core.model.Schedule;
import voltrack.core.model.VolatilityModel;
import voltrack.core.series.Returns;
import voltrack.testing.Samples;

class WalkTest {
    /** Each return is its own position, counted from 1. */
    private static final Returns COUNTING =
            Returns.of(IntStream.rangeClosed(1, 10).asDoubleStream().toArray());

    /** Forecasts {@code 10000 first + 100 last} of its window, plus the latest return that it has seen. */
    private static class Spy implements FittedModel {
        final AtomicInteger fits = new AtomicInteger();

        @Override
        public List<String> parameterNames() {
            return List.of();
        }

        @Override
        public Fit fit(Returns window) {
            fits.incrementAndGet();
            return Fit.of(Fit.Status.CONVERGED, 0, 10_000 * window.get(0) + 100 * window.get(window.size() - 1));
        }

        @Override
        public Forecaster forecaster(Fit fit, Returns window) {
            return ofLatest(latest -> fit.nextVariance() + latest).start(window);
        }
    }

    private static final class BlockSpy extends Spy implements BlockFitter {
        @Override
        public int blockLength(Schedule schedule) {
            return 3;
        }

        @Override
        public void fitBlocks(Returns returns, Schedule schedule, IntSupplier blocks, Fit[] fits) {
            for (int block = blocks.getAsInt(); 3 * block < fits.length; block = blocks.getAsInt()) {
                for (int i = 3 * block; i < Math.min(fits.length, 3 * block + 3); i++) {
                    fits[i] = fit(returns.slice(schedule.start(i), schedule.end(i)));
                }
            }
        }
    }

    private static VolatilityModel ofLatest(IntToDoubleFunction variance) {
        return history -> new Forecaster() {
            private double latest = history.get(history.size() - 1);

            @Override
            public double variance(int horizon) {
                return variance.applyAsDouble((int) latest);
            }

            @Override
            public void observe(double logReturn) {
                latest = logReturn;
            }
        };
    }

    @Test
    void rollingAndExpandingWindowsSeeTheRightReturns() {
        assertThat(new Walk(new Schedule(4, false, 3)).run(new Spy(), COUNTING).variances(1))
                .containsExactly(10404, 10405, 10406, 40707, 40708, 40709, 71010);
        assertThat(new Walk(new Schedule(4, true, 4)).run(new Spy(), COUNTING).variances(1))
                .containsExactly(10404, 10405, 10406, 10407, 10808, 10809, 10810);
    }

    @Test
    void theLastGoodParametersCarryOnThroughFailedFits() {
        Spy flaky = new Spy() {
            @Override
            public Fit fit(Returns window) {
                return switch ((int) window.get(0)) {
                    case 1, 4 -> Fit.failed("flat");
                    case 5 -> throw new IllegalStateException("oops");
                    default -> super.fit(window);
                };
            }
        };
        Forecasts forecasts = new Walk(Schedule.rolling(4)).run(flaky, COUNTING);

        assertThat(forecasts.variances(1)).containsExactly(7.5, 20505, 30606, 30607, 30608, 60909, 71010);
        assertThat(forecasts.incidents())
                .containsExactly(
                        new Incident(Incident.Kind.FAILED_FIT, 0, 0, "flat"),
                        new Incident(Incident.Kind.NO_FORECAST, 0, 0, "no fit has succeeded yet"),
                        new Incident(Incident.Kind.FAILED_FIT, 3, 4, "flat"));
        assertThat(forecasts.fits().get(4).reason()).contains("oops");
    }

    @Test
    void unusableForecastsAreReplacedAndCollapsesFlagged() {
        VolatilityModel erratic = ofLatest(latest -> switch (latest) {
            case 5 -> Double.NaN;
            case 6 -> -1;
            case 8 -> throw new IllegalStateException("oops");
            case 10 -> 1e-3;
            default -> latest;
        });
        Forecasts forecasts = new Walk(Schedule.rolling(4)).run(erratic, COUNTING);

        assertThat(forecasts.variances(1)).containsExactly(4, 4, 4, 7, 7, 9, 1e-3);
        assertThat(forecasts.count(Incident.Kind.NO_FORECAST)).isEqualTo(3);
        assertThat(forecasts.count(Incident.Kind.COLLAPSED)).isEqualTo(1);
    }

    @Test
    void onlyWholeBlocksOfKnownFitsAreReused() {
        Walk walk = new Walk(Schedule.rolling(2));
        KnownFits known = walk.run(new BlockSpy(), COUNTING.slice(0, 8)).knownFits();
        BlockSpy model = new BlockSpy();
        try (Workers workers = new Workers(3)) {
            Forecasts resumed = walk.run(model, COUNTING, known, workers, share -> {});

            assertThat(known.fits()).hasSize(7);
            assertThat(model.fits).hasValue(3);
            assertThat(resumed.variances(1))
                    .containsExactly(walk.run(new Spy(), COUNTING).variances(1));
        }
    }

    @Test
    void workersKeepTheOrderAndHoldFewItems() {
        AtomicInteger started = new AtomicInteger();
        List<Integer> items = IntStream.range(0, 500).boxed().toList();
        List<Integer> results = new ArrayList<>();
        try (Workers workers = new Workers(3)) {
            workers.map(
                    items,
                    (Integer item) -> {
                        workers.share(() -> {});
                        started.incrementAndGet();
                        return item;
                    },
                    item -> {
                        assertThat(started.get() - item).isLessThan(12);
                        results.add(item);
                    });
            assertThatThrownBy(() -> workers.map(items, (Integer item) -> 1 / (item - 7), item -> {}))
                    .isInstanceOf(ArithmeticException.class);
        }
        assertThat(results).isEqualTo(items);
    }

    /** 0.94^23 is the first power below a quarter, and 0.4^2 is. */
    @ParameterizedTest
    @CsvSource({"riskmetrics, 23", "tracker:alpha=0.6, 2", "robust:alpha=0.06, 23"})
    void forecastsHeldAtATrackersFloorAreCounted(String model, int zerosToFloor) {
        double[] returns = Arrays.copyOf(Samples.garch(200, 1), 260);
        Forecasts forecasts = new Walk(Schedule.rolling(100)).run(Models.parse(model), Returns.of(returns));
        assertThat(forecasts.incidents())
                .filteredOn(run -> run.last() == 160)
                .singleElement()
                .satisfies(run -> {
                    assertThat(run.first()).isEqualTo(100 + zerosToFloor);
                    assertThat(run.reason()).contains("floor");
                });
    }
}
