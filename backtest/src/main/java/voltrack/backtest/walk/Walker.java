package voltrack.backtest.walk;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Internal;

/**
 * The steps of any walk, under one rule for failures. A step whose model throws or gives an unusable forecast gets a
 * stand-in and an {@link Incident}. A model that needs stand-ins at most steps has failed.
 */
@Internal
public abstract class Walker {
    final IncidentLog log = new IncidentLog();

    /** Reveals one more period, unless this is step 0, and records the forecast. Returns what is wrong with it, or null. */
    protected abstract @Nullable String attempt(int step);

    /** Records the last step's forecast again or, failing that, a plain one from the past. */
    protected abstract void standIn(int step, boolean hasForecast);

    /** Follows each step, whichever way it went. */
    protected void after(int step) {}

    /** Takes every step, and returns the incidents. */
    protected final List<Incident> walk(int steps) {
        boolean hasForecast = false;
        for (int step = 0; step < steps; step++) {
            hasForecast = step(step, hasForecast);
        }
        return log.toList();
    }

    private boolean step(int step, boolean hasForecast) {
        String problem;
        try {
            problem = attempt(step);
        } catch (RuntimeException e) {
            problem = Incident.reasonFor(e);
        }
        if (problem != null) {
            log.add(Incident.Kind.NO_FORECAST, step, problem);
            standIn(step, hasForecast);
        }
        after(step);
        return hasForecast || problem == null;
    }

    /** Why a walk of so many steps has failed, if it has: a score would be that of the stand-ins. */
    public static Optional<String> failure(List<Incident> incidents, int steps) {
        List<Incident> gaps = incidents.stream()
                .filter(incident -> incident.kind() == Incident.Kind.NO_FORECAST)
                .toList();
        int missing = gaps.stream().mapToInt(Incident::count).sum();
        return 2 * missing <= steps
                ? Optional.empty()
                : Optional.of(missing + " of its " + steps + " forecasts are missing, the first because "
                        + gaps.get(0).reason());
    }
}
