package voltrack.bench;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import voltrack.backtest.stats.ModelConfidenceSet;

/** The Model Confidence Set on 4,000 periods with 1,000 bootstrap samples. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class ConfidenceSetBenchmark {
    @Param({"5", "20"})
    public int models;

    private double[][] losses = {};

    @Setup
    public void draw() {
        SplittableRandom random = new SplittableRandom(1);
        losses = new double[models][4000];
        for (double[] row : losses) {
            Arrays.setAll(row, t -> random.nextGaussian());
        }
    }

    @Benchmark
    public double[] pValues() {
        return new ModelConfidenceSet(1).pValues(losses, 1);
    }
}
