package voltrack.reports.size;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.size.Advice;
import voltrack.backtest.size.Advice.DatedJump;
import voltrack.backtest.size.Optimum;
import voltrack.backtest.size.Performance;
import voltrack.backtest.size.Pool;
import voltrack.backtest.size.Rule;
import voltrack.backtest.size.SizeResult;
import voltrack.backtest.size.Theorem;
import voltrack.backtest.size.Trial;
import voltrack.core.recursive.LearningRate;
import voltrack.reports.table.Format;
import voltrack.reports.table.Table;

/** The tables of {@code size}. */
public final class SizeTables {
    /** The columns that fit a terminal. */
    public static final Table<Advice> BRIEF = core().with("verdict", SizeTables::verdict);

    /** {@code evidence.csv}: each rule's record out of sample, and its cost in value at risk. */
    static final Table<RuleRow> EVIDENCE = Table.<RuleRow>of()
            .with("series", RuleRow::series)
            .with(
                    "rule",
                    Format.PLAIN,
                    row -> row.trial().rule().label(),
                    "sized: from a series' own drift; pooled: from all; current: in use")
            .with("alpha", SizeAnswers.RATE, row -> row.trial().performance().alpha(), "what the rule would use next")
            .with("n", row -> row.trial().performance().n())
            .titled("Forecasts")
            .with("qlike", SizeAnswers.LOSS, row -> row.trial().performance().qlike(), "the mean loss: lower is better")
            .titled("QLIKE")
            .with("dm_p", Format.P_VALUE, RuleRow::pValue, "Diebold-Mariano test of equal loss with the recommendation")
            .titled("DM p")
            .with("breaches", row -> row.trial().performance().breaches())
            .with(
                    "breach_rate",
                    SizeAnswers.SHARE,
                    row -> row.trial().performance().breachRate(),
                    "")
            .with("mean_var", row -> row.trial().performance().meanValueAtRisk())
            .titled("Mean VaR")
            .with(
                    "var_swing",
                    SizeAnswers.SHARE,
                    row -> row.trial().performance().swing(),
                    "its mean change per period, as a share of its mean")
            .titled("VaR swing");

    /** {@code jumps.csv}. */
    static final Table<JumpRow> JUMPS = Table.<JumpRow>of()
            .with("series", JumpRow::series)
            .with("date", row -> row.jump().date())
            .with(
                    "variance_ratio",
                    SizeAnswers.RATE,
                    row -> row.jump().ratio(),
                    "the typical variance in the next 60 periods over that in the last 60");

    record RuleRow(Advice advice, Trial trial) {
        static List<RuleRow> of(List<Advice> advices) {
            return advices.stream()
                    .flatMap(advice -> advice.trials().stream().map(trial -> new RuleRow(advice, trial)))
                    .toList();
        }

        String series() {
            return advice.name();
        }

        /** Empty for the recommendation, which the others are tested against. */
        double pValue() {
            return trial.rule() == advice.recommended().rule()
                    ? Double.NaN
                    : trial.test().pValue();
        }
    }

    record JumpRow(String series, DatedJump jump) {
        static List<JumpRow> of(List<Advice> advices) {
            return advices.stream()
                    .flatMap(advice -> advice.jumps().stream().map(jump -> new JumpRow(advice.name(), jump)))
                    .toList();
        }
    }

    private SizeTables() {}

    /** {@code size.csv}: every column, for a row of {@link SizeResult#all}. */
    public static Table<Advice> full(SizeResult result) {
        Table<Advice> table = withSplit(core(), Advice::optimum)
                .with("time_unit", advice -> advice.sample().timeUnit())
                .with("measured_alpha", Advice::measuredAlpha)
                .with("covariance_alpha", advice -> covarianceAlpha(result, advice))
                .with("first", advice -> advice.sample().first())
                .with("last", advice -> advice.sample().last())
                .with("returns", advice -> advice.sample().returns())
                .with("n", advice -> advice.recommended().performance().n());
        table = withCost(table, "", Advice::heldFixed)
                .with("qlike", advice -> advice.recommended().performance().qlike());
        for (Rule rival : List.of(Rule.CURRENT, Rule.LIKELIHOOD)) {
            String prefix = rival.label() + "_";
            table = withCost(table, prefix, advice -> advice.trial(rival).performance())
                    .with(
                            prefix + "qlike",
                            advice -> advice.trial(rival).performance().qlike())
                    .with(
                            prefix + "alpha",
                            advice -> advice.trial(rival).performance().alpha())
                    .with(prefix + "dm_p", advice -> advice.trial(rival).test().pValue());
        }
        return table.with(
                        "jumps",
                        advice -> String.join(
                                " ",
                                advice.jumps().stream().map(DatedJump::date).toList()))
                .with("verdict", SizeTables::verdict);
    }

    /** The formula alone. It has the columns of a series' row too, with an interval of one point. */
    public static Table<Optimum> formula(LearningRate current) {
        Table<Optimum> table = Table.<Optimum>of()
                .with("series", optimum -> "formula")
                .with("alpha", Optimum::alpha)
                .with("alpha_low", Optimum::alpha)
                .with("alpha_high", Optimum::alpha);
        return withSplit(withOptimum(table, optimum -> optimum), optimum -> optimum)
                .with(
                        "current_bound",
                        optimum -> optimum.boundAt(current.alpha()).total())
                .with("least_useful_alpha", SizeTables::leastUsefulAlpha);
    }

    private static Table<Advice> core() {
        Table<Advice> table = Table.<Advice>of()
                .with("series", Advice::name)
                .with("alpha", SizeAnswers.RATE, advice -> advice.optimum().alpha(), "")
                .with("alpha_low", SizeAnswers.RATE, advice -> advice.interval().low(), "")
                .with(
                        "alpha_high",
                        SizeAnswers.RATE,
                        advice -> advice.interval().high(),
                        "");
        return withOptimum(table, Advice::optimum);
    }

    private static <R> Table<R> withOptimum(Table<R> table, Function<R, Optimum> of) {
        return table.with("lambda", SizeAnswers.LOSS, row -> 1 - of.apply(row).alpha(), "")
                .with("half_life", SizeAnswers.RATE, row -> of.apply(row).halfLife(), "")
                .titled("Half-life")
                .with(
                        "drift",
                        SizeAnswers.SHARE,
                        row -> of.apply(row).tracking().drift(),
                        "")
                .with("noise", SizeAnswers.RATE, row -> of.apply(row).tracking().noise(), "")
                .with("bound", SizeAnswers.RATE, row -> of.apply(row).bound().total(), "");
    }

    private static <R> Table<R> withSplit(Table<R> table, Function<R, Optimum> of) {
        return table.with("bound_noise", row -> of.apply(row).bound().noise())
                .with("bound_lag", row -> of.apply(row).bound().lag())
                .with("bound_bias", row -> of.apply(row).bound().bias());
    }

    private static Table<Advice> withCost(Table<Advice> table, String prefix, Function<Advice, Performance> of) {
        return table.with(prefix + "breaches", advice -> of.apply(advice).breaches())
                .with(prefix + "mean_var", advice -> of.apply(advice).meanValueAtRisk())
                .with(prefix + "var_swing", advice -> of.apply(advice).swing());
    }

    private static String verdict(Advice advice) {
        return advice.decision().label();
    }

    private static @Nullable Double covarianceAlpha(SizeResult result, Advice advice) {
        return result.pool()
                .filter(pool -> advice.recommended().rule() == Rule.POOLED)
                .map(Pool::covarianceRate)
                .map(LearningRate::alpha)
                .orElse(null);
    }

    /** Corollary 3.1 does not hold under a bias. */
    private static double leastUsefulAlpha(Optimum optimum) {
        return optimum.theorem().equals(Theorem.UNBIASED) ? optimum.tracking().leastUsefulAlpha() : Double.NaN;
    }
}
