package voltrack.reports.changes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import voltrack.backtest.job.Baseline;
import voltrack.backtest.job.Snapshot;
import voltrack.backtest.result.Unscored;
import voltrack.core.spec.Internal;
import voltrack.reports.changes.Change.Kind;

/** Gathers the changes of each series as it passes, and adds those of the run as a whole. Owned by one thread. */
@Internal
public final class RunChanges {
    private final AlertRules rules;
    private final Baseline before;
    private final Map<String, String> settings;
    private final Map<String, Snapshot> scored = new LinkedHashMap<>();
    private final List<Change> changes = new ArrayList<>();

    /** For a run with the given text of each setting. */
    public RunChanges(AlertRules rules, Baseline before, Map<String, String> settings) {
        this.rules = rules;
        this.before = before;
        this.settings = Map.copyOf(settings);
    }

    /** Adds a scored series. */
    public void add(Snapshot snapshot) {
        String name = snapshot.name();
        scored.put(name, snapshot);
        if (before.absent().contains(name)) {
            changes.add(Change.to(name, Kind.ADDED, "it is back", rules.on(Kind.ADDED)));
        } else if (!before.series().isEmpty() && !before.series().containsKey(name)) {
            changes.add(Change.to(name, Kind.ADDED, "it is scored for the first time", rules.on(Kind.ADDED)));
        }
    }

    /** Adds a change that was found elsewhere. */
    public void add(Change change) {
        changes.add(change);
    }

    /** Every change: alerts first, then by kind, then in the order of the input. */
    public List<Change> all(List<Unscored> unscored) {
        List<Change> all = new ArrayList<>(changes);
        Map<String, String> reasons = new HashMap<>();
        unscored.forEach(series -> reasons.put(series.name(), series.status() + ": " + series.reason()));
        for (String name : before.series().keySet()) {
            if (!scored.containsKey(name) && !before.absent().contains(name)) {
                String reason = reasons.getOrDefault(name, "it is in no file that could be read");
                all.add(Change.to(name, Kind.MISSING, reason, rules.on(Kind.MISSING)));
            }
        }
        Set<String> keys = new TreeSet<>(before.settings().keySet());
        keys.addAll(settings.keySet());
        for (String key : before.series().isEmpty() ? Set.<String>of() : keys) {
            String earlier = before.settings().getOrDefault(key, "the default");
            String now = settings.getOrDefault(key, "the default");
            if (!earlier.equals(now)) {
                all.add(Change.to(null, Kind.SETTING, key + " went from " + earlier + " to " + now, false));
            }
        }
        all.sort(Comparator.comparing((Change change) -> !change.alert()).thenComparing(Change::kind));
        return List.copyOf(all);
    }

    /**
     * What the next run compares with.
     *
     * @param partial whether anything failed, in which case series that are absent may return and are remembered
     */
    public Baseline next(boolean partial) {
        Map<String, Snapshot> series = new LinkedHashMap<>(scored);
        Set<String> absent = new HashSet<>();
        before.series().forEach((name, snapshot) -> {
            if (partial && series.putIfAbsent(name, snapshot) == null) {
                absent.add(name);
            }
        });
        return new Baseline(settings, series, absent);
    }
}
