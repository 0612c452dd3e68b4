package voltrack.core.simulate;

import java.util.List;
import voltrack.core.spec.Catalog;
import voltrack.core.spec.Family;
import voltrack.core.spec.Internal;
import voltrack.core.spec.Option;

/** The parts of a {@link Simulation} by name. */
@Internal
public final class Scenarios {
    private static final Option RATE = new Option("rate", "0.003", "the change of log variance per period");
    private static final Option RAMP = new Option("ramp", "500", "the periods between turns");
    private static final Option SIZE = new Option("size", "9", "the ratio of the two variances");
    private static final Option EVERY = new Option("every", "500", "the mean periods between jumps");
    private static final Option ALPHA = new Option("alpha", "0.08", "the weight of the last squared return");
    private static final Option GAMMA = new Option("gamma", "0", "its further weight after a fall");
    private static final Option BETA = new Option("beta", "0.9", "the weight of the last variance");
    private static final Option RHO = new Option("rho", "0.4", "the long-run correlation of every pair");
    private static final Option A = new Option("a", "0.02", "the weight of the newest outer product");
    private static final Option B = new Option("b", "0.97", "the weight of the last matrix");

    /** Variance processes, such as {@code drift:rate=0.01}. */
    public static final Catalog<VarianceProcess> PROCESSES = new Catalog<>(
            "process",
            List.of(
                    new Family<>(
                            "garch",
                            "GARCH(1,1), or GJR with a gamma",
                            List.of(ALPHA, GAMMA, BETA),
                            given -> new VarianceProcess.Garch(
                                    given.number(ALPHA), given.number(GAMMA), given.number(BETA))),
                    new Family<>(
                            "drift",
                            "Log variance in straight ramps, up and down",
                            List.of(RATE, RAMP),
                            given -> new VarianceProcess.Drift(given.number(RATE), given.integer(RAMP))),
                    new Family<>(
                            "jumps",
                            "Two levels of variance, switching at random",
                            List.of(SIZE, EVERY),
                            given -> new VarianceProcess.Jumps(given.number(SIZE), given.number(EVERY))),
                    new Family<>("constant", "One variance", List.of(), given -> new VarianceProcess.Constant())));

    /** Correlations, such as {@code dcc:a=0.01}. */
    public static final Catalog<Correlation> CORRELATIONS = new Catalog<>(
            "correlation",
            List.of(
                    new Family<>("none", "Independent series", List.of(), given -> Correlation.NONE),
                    new Family<>(
                            "constant",
                            "One correlation for every pair",
                            List.of(RHO),
                            given -> Correlation.constant(given.number(RHO))),
                    new Family<>(
                            "dcc",
                            "Engle's dynamic conditional correlation",
                            List.of(RHO, A, B),
                            given -> new Correlation(given.number(RHO), given.number(A), given.number(B)))));

    private Scenarios() {}
}
