package voltrack.bench;

import java.time.LocalDate;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import voltrack.backtest.Backtest;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.result.SeriesOutcome;
import voltrack.backtest.walk.Forecasts;
import voltrack.backtest.walk.Walk;
import voltrack.core.model.Schedule;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;

/** The harness's own cost on 5,000 days, shown with five trackers that themselves cost almost nothing. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class HarnessBenchmark {
    private static final int DAYS = 5000;

    private final ReturnSeries series = series();
    private final BacktestSettings settings = BacktestSettings.builder()
            .models(Stream.of("0.01", "0.02", "0.04", "0.06", "0.1")
                    .map(alpha -> "tracker:alpha=" + alpha)
                    .toArray(String[]::new))
            .build();

    private static ReturnSeries series() {
        SplittableRandom random = new SplittableRandom(1);
        double[] returns = new double[DAYS];
        for (int t = 0; t < DAYS; t++) {
            returns[t] = 0.01 * Math.exp(Math.sin(t / 100.0) / 2) * random.nextGaussian();
        }
        LocalDate first = LocalDate.of(2000, 1, 1);
        return new ReturnSeries(
                "x", Timeline.ofDates(first.datesUntil(first.plusDays(DAYS)).toList()), Returns.of(returns), 365);
    }

    /** One model's 4,001 steps. */
    @Benchmark
    public Forecasts walk() {
        return new Walk(Schedule.rolling(1000)).run(settings.models().get(0).value(), series.returns());
    }

    /** Five walks, the losses, value at risk at two levels, and every test. */
    @Benchmark
    public SeriesOutcome wholeSeries() {
        return new Backtest(settings).evaluate(series);
    }
}
