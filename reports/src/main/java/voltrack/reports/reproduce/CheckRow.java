package voltrack.reports.reproduce;

import java.util.List;
import voltrack.backtest.reproduce.Check;
import voltrack.backtest.reproduce.Experiment;
import voltrack.reports.table.Table;

/** A check, with the figure that it belongs to. */
public record CheckRow(String figure, Check check) {
    /** The table that {@code reproduce} prints. */
    public static final Table<CheckRow> TABLE = Table.<CheckRow>of()
            .with("figure", CheckRow::figure)
            .with("quantity", row -> row.check().quantity())
            .with("theory", row -> row.check().theory())
            .with("measured", row -> row.check().measured())
            .with("standard_error", row -> row.check().standardError())
            .with("verdict", row -> verdict(row.check()));

    /** Every check of the experiments. */
    public static List<CheckRow> of(List<Experiment> experiments) {
        return experiments.stream()
                .flatMap(experiment ->
                        experiment.checks().stream().map(check -> new CheckRow(experiment.figure(), check)))
                .toList();
    }

    static String verdict(Check check) {
        return switch (check.relation()) {
            case EQUAL -> check.agrees() ? "matches" : "differs";
            case AT_MOST -> check.agrees() ? "holds" : "exceeded";
            case NONE -> "for comparison";
        };
    }
}
