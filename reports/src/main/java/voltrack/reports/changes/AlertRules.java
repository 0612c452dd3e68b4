package voltrack.reports.changes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import voltrack.backtest.risk.BaselZone;
import voltrack.core.spec.Internal;

/**
 * Which changes are alerts.
 *
 * @param kinds the kinds of which every change is one
 * @param move the relative move in a volatility forecast from which it is one
 * @param zone the zone from which a worsening is one
 * @param staleDays the age of a series' last date, in days, above which it is one
 * @param missingRuns the number of runs in a row in which an absent series is called missing
 * @param models the only models whose moves, breaches and zones count; empty for all
 * @param levels the only levels whose breaches and zones count; empty for all
 */
@Internal
public record AlertRules(
        Set<Change.Kind> kinds,
        Optional<Double> move,
        Optional<BaselZone> zone,
        Optional<Integer> staleDays,
        int missingRuns,
        List<String> models,
        List<Double> levels) {
    /** Moves of this size are listed even where they are no alert. */
    static final double LARGE_MOVE = 0.25;

    public AlertRules {
        kinds = Set.copyOf(kinds);
        models = List.copyOf(models);
        levels = List.copyOf(levels);
    }

    boolean on(Change.Kind kind) {
        return kinds.contains(kind);
    }

    boolean onMove(String model, double size) {
        return watches(model) && move.isPresent() && size >= move.get();
    }

    boolean onBreach(String model, double level) {
        return on(Change.Kind.BREACH) && watches(model, level);
    }

    boolean onZone(String model, double level, BaselZone before, BaselZone now) {
        return watches(model, level) && now.compareTo(before) > 0 && zone.isPresent() && now.compareTo(zone.get()) >= 0;
    }

    private boolean watches(String model) {
        return models.isEmpty() || models.contains(model);
    }

    private boolean watches(String model, double level) {
        return watches(model) && (levels.isEmpty() || levels.contains(level));
    }
}
