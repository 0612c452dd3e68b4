package voltrack.core.garch;

import java.util.List;
import java.util.function.Supplier;
import voltrack.core.model.VolatilityModel;
import voltrack.core.spec.Family;
import voltrack.core.spec.Option;

/** Registers the GARCH family. */
public final class GarchModels {
    private static final Option DIST = new Option("dist", "normal", "The errors: normal, t or skewt");
    private static final Option MEAN = new Option("mean", "zero", "The expected return: zero, constant or ar1");

    /** The models of this package, by name. */
    public static final List<Family<VolatilityModel>> FAMILIES = List.of(
            family("garch", "GARCH(1,1) by maximum likelihood", Garch::standard),
            family("gjr", "GARCH(1,1) with an extra weight on falls", Garch::gjr),
            family("egarch", "Exponential GARCH(1,1)", Garch::egarch));

    private GarchModels() {}

    private static Family<VolatilityModel> family(String name, String description, Supplier<Garch> plain) {
        return new Family<>(
                name,
                description,
                List.of(DIST, MEAN),
                arguments -> plain.get()
                        .with(arguments.choice(DIST, Garch.Distribution.class))
                        .with(arguments.choice(MEAN, Garch.Mean.class)));
    }
}
