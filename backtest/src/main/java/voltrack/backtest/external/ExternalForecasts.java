package voltrack.backtest.external;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import voltrack.backtest.walk.Forecasts;
import voltrack.backtest.walk.Walk;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.Named;
import voltrack.core.spec.UsageException;

/** Forecasts that were made elsewhere, by model and series. Immutable. */
public final class ExternalForecasts {
    /** No forecasts. */
    public static final ExternalForecasts NONE = new ExternalForecasts(Map.of());

    /** The key of forecasts whose file names no series. */
    static final String ANY_SERIES = "";

    private final Map<String, Map<String, ExternalTrack>> byModel;

    private ExternalForecasts(Map<String, Map<String, ExternalTrack>> byModel) {
        this.byModel = byModel;
    }

    /** The models' names, in the order of the files. */
    public List<String> models() {
        return List.copyOf(byModel.keySet());
    }

    /** The same forecasts, with {@code external:} before each model's name that is among {@code taken}. */
    public ExternalForecasts apartFrom(Collection<String> taken) {
        Map<String, Map<String, ExternalTrack>> renamed = new LinkedHashMap<>();
        byModel.forEach((model, tracks) -> renamed.put(taken.contains(model) ? "external:" + model : model, tracks));
        return new ExternalForecasts(renamed);
    }

    /**
     * The forecasts of each model that has any for this series, at the steps of the walk.
     *
     * @param notes is told of forecasts that are left out
     * @throws UsageException if their dates contradict the series' calendar, or their unit is wrong
     */
    public List<Named<Forecasts>> alignedWith(ReturnSeries series, Walk walk, Consumer<String> notes) {
        List<Named<Forecasts>> aligned = new ArrayList<>();
        byModel.forEach((model, tracks) -> {
            ExternalTrack track = tracks.getOrDefault(series.name(), tracks.get(ANY_SERIES));
            if (track != null) {
                aligned.add(new Named<>(model, track.alignedWith(series, walk, notes)));
            }
        });
        return aligned;
    }
}
