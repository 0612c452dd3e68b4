package voltrack.backtest.job;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.DoubleConsumer;
import voltrack.backtest.Backtest;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.SeriesPlan;
import voltrack.backtest.result.ModelResult;
import voltrack.backtest.result.SeriesOutcome;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.walk.Workers;
import voltrack.core.ModelProvider;
import voltrack.core.internal.BlockFitter;
import voltrack.core.model.Fit;
import voltrack.core.model.Schedule;
import voltrack.core.model.VolatilityModel;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.Named;

/**
 * A backtest that keeps each series' fits in a folder, and so makes only the new ones. Thread-safe.
 *
 * <p>A fit is reused if the program, the model's text, the schedule and all history up to its origin are unchanged.
 * The outcome is therefore that of {@link Backtest}, whatever the folder holds. A {@link ModelProvider}'s models are
 * always fitted afresh, since there is no knowing what code or files they depend on.
 */
public final class IncrementalBacktest {
    private final Backtest backtest;
    private final Path folder;
    private final Program program;
    private final Map<String, BlockFitter> storable = new HashMap<>();

    /**
     * What became of one series.
     *
     * @param outcome the same as without stored fits
     * @param fits the number of fits in it
     * @param reused how many of them were stored
     * @param troubles why stored fits could not be read or written; normally empty
     */
    public record Evaluation(SeriesOutcome outcome, long fits, long reused, List<String> troubles) {}

    /** The models of {@code settings} must have been made from their names, and the folder must exist. */
    public IncrementalBacktest(BacktestSettings settings, Path folder) throws IOException {
        backtest = new Backtest(settings);
        this.folder = folder;
        program = Program.running();
        Set<String> provided = new HashSet<>();
        for (ModelProvider provider : ServiceLoader.load(ModelProvider.class)) {
            provider.families().forEach(family -> provided.add(family.name()));
        }
        for (Named<VolatilityModel> model : settings.models()) {
            if (model.value() instanceof BlockFitter fitter
                    && !provided.contains(model.name().split(":", -1)[0])) {
                storable.put(model.name(), fitter);
            }
        }
    }

    /** The name of a series' file. It is a hash, so that any series' name is safe. */
    public static String fileName(String series) {
        return Sha256.of(series).substring(0, 32);
    }

    /** As {@link Backtest#evaluate}. */
    public Evaluation evaluate(ReturnSeries series, Workers workers, DoubleConsumer progress) {
        SeriesPlan plan = backtest.plan(series);
        Path file = folder.resolve(fileName(series.name()));
        List<String> troubles = new ArrayList<>();
        Map<String, List<Fit>> known = load(file, plan, troubles);
        SeriesOutcome outcome =
                backtest.evaluate(series, model -> known.getOrDefault(model, List.of()), workers, progress);
        if (!(outcome instanceof SeriesResult result)) {
            return new Evaluation(outcome, 0, 0, troubles);
        }
        Map<String, List<Fit>> keep = new LinkedHashMap<>();
        long fits = 0;
        for (ModelResult model : result.models()) {
            fits += model.forecasts().fits().size();
            keep.put(model.name(), reusable(model.name(), model.forecasts().fits(), plan.schedule()));
        }
        if (count(keep) > count(known) || !troubles.isEmpty()) {
            store(file, plan, keep, troubles);
        }
        return new Evaluation(outcome, fits, count(known), troubles);
    }

    private static long count(Map<String, List<Fit>> fits) {
        return fits.values().stream().mapToLong(List::size).sum();
    }

    /** A walk can take over only whole blocks, so on most nights a series' file stays as it is. */
    private List<Fit> reusable(String model, List<Fit> fits, Schedule schedule) {
        BlockFitter fitter = storable.get(model);
        return fitter == null ? List.of() : fits.subList(0, fits.size() - fits.size() % fitter.blockLength(schedule));
    }

    private String conditions(Schedule schedule) {
        return String.join(
                " ",
                program.build(),
                program.java(),
                schedule.window() + (schedule.expanding() ? "+" : "/") + schedule.refitEvery());
    }

    private Map<String, List<Fit>> load(Path file, SeriesPlan plan, List<String> troubles) {
        if (!Files.exists(file)) {
            return Map.of();
        }
        try (DataInputStream in = StateFile.open(file)) {
            Schedule schedule = plan.schedule();
            if (!StateFile.readText(in).equals(conditions(schedule))) {
                return Map.of();
            }
            int valid = schedule.refits(Fingerprint.read(in).unchangedIn(plan.series()));
            Map<String, List<Fit>> known = new HashMap<>();
            for (int models = in.readInt(); models > 0; models--) {
                String model = StateFile.readText(in);
                List<Fit> fits = StoredFits.read(in);
                known.put(model, reusable(model, fits.subList(0, Math.min(valid, fits.size())), schedule));
            }
            return known;
        } catch (IOException e) {
            troubles.add("its file of fits was rebuilt: " + e.getMessage());
            return Map.of();
        }
    }

    private void store(Path file, SeriesPlan plan, Map<String, List<Fit>> fits, List<String> troubles) {
        int most = fits.values().stream().mapToInt(List::size).max().orElse(0);
        ReturnSeries seen =
                plan.series().slice(0, most == 0 ? 0 : plan.schedule().end(most - 1));
        try {
            StateFile.write(file, out -> {
                StateFile.writeText(out, conditions(plan.schedule()));
                Fingerprint.of(seen).write(out);
                out.writeInt(fits.size());
                for (Map.Entry<String, List<Fit>> model : fits.entrySet()) {
                    StateFile.writeText(out, model.getKey());
                    StoredFits.write(out, model.getValue());
                }
            });
        } catch (IOException e) {
            troubles.add("its fits could not be stored: " + e.getMessage());
        }
    }
}
