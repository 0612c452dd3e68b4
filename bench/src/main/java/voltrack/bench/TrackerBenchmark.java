package voltrack.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import voltrack.core.Models;
import voltrack.core.model.Forecaster;
import voltrack.core.series.Returns;
import voltrack.core.simulate.Simulation;
import voltrack.core.simulate.VarianceProcess;

/** One forecast and one update through the public interface, against the same recursion as a bare loop. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(TrackerBenchmark.DAYS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class TrackerBenchmark {
    static final int DAYS = 5000;

    private final double[] returns =
            Simulation.of(new VarianceProcess.Garch(0.08, 0, 0.9), 1).returns(DAYS)[0];
    private final double[] forecasts = new double[DAYS];
    private final Forecaster riskMetrics = start("riskmetrics");
    private final Forecaster robust = start("robust");
    private final Forecaster onlineGarch = start("online-garch");

    private Forecaster start(String model) {
        return Models.parse(model).start(Returns.of(returns));
    }

    @Benchmark
    public double[] bareLoop() {
        double variance = 1e-4;
        for (int t = 0; t < DAYS; t++) {
            forecasts[t] = variance;
            variance = 0.94 * variance + 0.06 * returns[t] * returns[t];
        }
        return forecasts;
    }

    @Benchmark
    public double[] riskMetrics() {
        return walk(riskMetrics);
    }

    @Benchmark
    public double[] robust() {
        return walk(robust);
    }

    @Benchmark
    public double[] onlineGarch() {
        return walk(onlineGarch);
    }

    private double[] walk(Forecaster forecaster) {
        for (int t = 0; t < DAYS; t++) {
            forecasts[t] = forecaster.variance(1);
            forecaster.observe(returns[t]);
        }
        return forecasts;
    }
}
