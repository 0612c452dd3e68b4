package voltrack.bench;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import voltrack.core.covariance.CovarianceForecaster;
import voltrack.core.covariance.CovarianceModels;
import voltrack.core.covariance.Panel;
import voltrack.core.series.ReturnSeries;

/** One step of a covariance model through the public API: the forecast, its QLIKE, and the update. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class CovarianceBenchmark {
    private static final int WINDOW = 1000;
    private static final int STEPS = 2000;

    @Param({"tracker:alpha=0.002", "adaptive"})
    public String model = "";

    @Param({"30", "100", "500"})
    public int assets;

    private Panel panel = Panel.of(List.of(ReturnSeries.of("none")));
    private @Nullable CovarianceForecaster started;

    @Setup
    public void simulate() {
        Random random = new Random(0);
        List<ReturnSeries> series = IntStream.range(0, assets)
                .mapToObj(i -> ReturnSeries.of(
                        "A" + i,
                        DoubleStream.generate(random::nextGaussian)
                                .limit(WINDOW + STEPS)
                                .toArray()))
                .toList();
        panel = Panel.of(series);
    }

    @Setup(Level.Invocation)
    public void start() {
        started = CovarianceModels.parse(model).start(panel.head(WINDOW));
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public double step() {
        CovarianceForecaster forecaster = Objects.requireNonNull(started);
        int[] alive = panel.alive();
        double loss = 0;
        for (int row = WINDOW; row < panel.rows(); row++) {
            loss += forecaster.forecast().qlike(panel.synchronous(row, alive));
            forecaster.observe(panel.head(row + 1));
        }
        return loss;
    }
}
