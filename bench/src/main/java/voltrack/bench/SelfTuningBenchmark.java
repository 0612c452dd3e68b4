package voltrack.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import voltrack.core.Models;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.series.Returns;
import voltrack.core.simulate.Simulation;
import voltrack.core.simulate.VarianceProcess;

/** The time per day of a whole run from the start, as a nightly job makes it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SelfTuningBenchmark.DAYS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class SelfTuningBenchmark {
    static final int DAYS = 5000;
    private static final int WINDOW = 1000;

    @Param({"riskmetrics", "adaptive", "tracker", "tracker:alpha=mle", "har", "rolling"})
    public String name = "riskmetrics";

    private final Returns returns =
            Returns.of(Simulation.of(new VarianceProcess.Garch(0.08, 0, 0.9), 1).returns(DAYS)[0]);
    private VolatilityModel model = Models.parse(name);

    @Setup
    public void parse() {
        model = Models.parse(name);
    }

    @Benchmark
    public double run() {
        Forecaster forecaster = model.start(returns.slice(0, WINDOW));
        double sum = 0;
        for (int t = WINDOW; t < DAYS; t++) {
            sum += forecaster.variance(1);
            forecaster.observe(returns.get(t));
        }
        return sum;
    }
}
