package voltrack.core.garch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import voltrack.core.model.Fit;
import voltrack.core.model.Schedule;
import voltrack.core.series.Returns;

final class Fixtures {
    private Fixtures() {}

    /** Every combination of recursion, distribution and mean, as text. */
    static List<String> allModels() {
        List<String> models = new ArrayList<>();
        for (String recursion : List.of("garch", "gjr", "egarch")) {
            for (String distribution : List.of("normal", "t", "skewt")) {
                for (String mean : List.of("zero", "constant", "ar1")) {
                    models.add(recursion + ":dist=" + distribution + ":mean=" + mean);
                }
            }
        }
        return models;
    }

    static Fit[] fitAll(Garch model, Returns returns, Schedule schedule) {
        Fit[] fits = new Fit[schedule.refits(returns.size())];
        model.fitBlocks(returns, schedule, new AtomicInteger()::getAndIncrement, fits);
        return fits;
    }

    static double parameter(Garch model, Fit fit, String name) {
        int index = model.parameterNames().indexOf(name);
        return index < 0 ? 0 : fit.parameter(index);
    }
}
