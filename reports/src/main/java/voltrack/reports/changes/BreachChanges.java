package voltrack.reports.changes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.job.BreachRecord;
import voltrack.backtest.job.Snapshot;
import voltrack.backtest.result.HorizonResult;
import voltrack.backtest.result.ScoredDates;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Timeline;
import voltrack.core.spec.Named;
import voltrack.core.spec.Names;
import voltrack.reports.changes.Change.Kind;
import voltrack.reports.table.Format;

/** Brings the record of a series' breaches up to date, and says what that adds and takes back. Used once. */
final class BreachChanges {
    final List<Change> changes = new ArrayList<>();

    /** Those of models that gave nothing tonight are as they were. */
    final List<BreachRecord> records;

    private final AlertRules rules;
    private final ReturnSeries series;
    private final Timeline times;

    /** For {@code series} as it was read, and the result of its backtest. */
    BreachChanges(AlertRules rules, ReturnSeries series, SeriesResult result, @Nullable Snapshot before) {
        this.rules = rules;
        this.series = series;
        times = result.series().times();
        records = new ArrayList<>(before == null ? List.of() : before.breaches());
        long knownUntil = before == null ? series.times().stamp(series.size() - 1) : before.lastStamp();

        for (HorizonResult horizon : result.horizons()) {
            for (Named<List<RiskForecasts>> model : horizon.risks()) {
                for (RiskForecasts risk : model.value()) {
                    BreachRecord record = records.stream()
                            .filter(known -> known.follows(model.name(), risk))
                            .findFirst()
                            .orElseGet(() -> BreachRecord.begin(
                                    model.name(),
                                    risk,
                                    times,
                                    knownUntil,
                                    before == null ? knownUntil : noNewsUntil(before)));
                    records.remove(record);
                    records.add(update(record, risk, horizon.dates()));
                }
            }
        }
    }

    /** With no record, a breach is news if it is on a date that the last run lacked, or had otherwise. */
    private long noNewsUntil(Snapshot before) {
        int changed = before.history().firstChangeIn(series);
        boolean isRevised = before.firstStamp() == series.times().stamp(0)
                && changed < Math.min(series.size(), before.history().size());
        return isRevised ? series.times().stamp(changed) - 1 : before.lastStamp();
    }

    private BreachRecord update(BreachRecord record, RiskForecasts risk, ScoredDates dates) {
        Map<Long, Integer> steps = new HashMap<>();
        for (int k = dates.size() - 1; k >= 0 && times.stamp(dates.target(k)) > record.after(); k--) {
            if (risk.isBreach(dates.step(k))) {
                steps.put(times.stamp(dates.target(k)), dates.step(k));
            }
        }
        BreachRecord.Update update = record.update(
                steps.keySet(), times.stamp(dates.target(0)), series.times().stamp(series.size() - 1));
        String level = Format.percent(1).text(risk.level());
        List<String> added = labels(update.added());
        if (!added.isEmpty()) {
            int step = Objects.requireNonNull(steps.get(update.added().get(added.size() - 1)));
            Format moves = Format.ofMoves(series.isChange(), 2);
            add(
                    Kind.BREACH,
                    record,
                    added,
                    (added.size() > 1 ? added.size() + " breaches, the last " : "") + "a loss of "
                            + moves.text(-risk.realizedReturn(step))
                            + (risk.horizon() == 1 ? " at " : " over the " + risk.horizon() + " periods to ")
                            + added.get(added.size() - 1) + ", against a " + level + " VaR of "
                            + moves.text(risk.valueAtRisk(step)));
        }
        List<String> withdrawn = labels(update.withdrawn());
        if (!withdrawn.isEmpty()) {
            add(
                    Kind.WITHDRAWN,
                    record,
                    withdrawn,
                    "its " + level + " VaR was not breached after all at " + Names.list(withdrawn));
        }
        return update.record();
    }

    private List<String> labels(List<Long> stamps) {
        return stamps.stream().map(times.resolution()::label).toList();
    }

    private void add(Kind kind, BreachRecord record, List<String> dates, String message) {
        changes.add(new Change(
                kind,
                new Change.Subject(series.name(), record.model(), record.horizon(), record.level()),
                dates.size(),
                message,
                rules.onBreach(record.model(), record.level()),
                dates));
    }
}
