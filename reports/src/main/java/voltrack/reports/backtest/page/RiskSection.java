package voltrack.reports.backtest.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import voltrack.backtest.result.Standing;
import voltrack.backtest.risk.BaselZone;
import voltrack.backtest.risk.RiskTests;
import voltrack.backtest.stats.Verdict;
import voltrack.reports.page.Block;
import voltrack.reports.page.Block.Answer;
import voltrack.reports.page.Format;
import voltrack.reports.page.Section;
import voltrack.reports.page.Tone;

/** Whether value at risk passes its backtests, and the evidence. */
final class RiskSection {
    private static final String TOPIC = "Value at risk";

    /** With fewer breaches expected than this, a pass says little. */
    private static final int FEW_BREACHES = 5;

    private static final Layout<Coverage> COVERAGE = Layout.<Coverage>of("Model", Format.MODEL, Coverage::model)
            .with("Level", row -> Words.level(row.level()))
            .with(
                    "Breach rate",
                    Format.percent(2),
                    Coverage::breachRate,
                    "Losses beyond the value at risk, as a share of all tested periods.")
            .with(
                    "Kupiec fails",
                    Format.PLAIN,
                    row -> fails(row, RiskTests::kupiec),
                    "Series with too many breaches or too few.")
            .with(
                    "Christoffersen fails",
                    Format.PLAIN,
                    row -> fails(row, RiskTests::christoffersen),
                    "Series where the number is wrong or breaches follow one another.")
            .with(
                    "DQ fails",
                    Format.PLAIN,
                    row -> fails(row, RiskTests::dynamicQuantile),
                    "Series where recent breaches or the VaR itself predict a breach (dynamic quantile test).")
            .with(
                    "ES fails",
                    Format.PLAIN,
                    row -> fails(row, RiskTests::acerbiSzekely),
                    "Series where the expected shortfall understates the losses (Acerbi-Szekely).")
            .with(
                    "Green",
                    Format.PLAIN,
                    row -> row.in(BaselZone.GREEN).size(),
                    "Series in each Basel zone, over their latest 250 periods.")
            .with("Amber", row -> row.in(BaselZone.AMBER).size())
            .with("Red", row -> row.in(BaselZone.RED).size());

    private RiskSection() {}

    private static Object fails(Coverage coverage, Function<RiskTests, Verdict> test) {
        int count = coverage.rejections(test);
        return (coverage.exceedsChance(count) ? Tone.BAD : Tone.NEUTRAL).mark(count);
    }

    static Section of(Run run) {
        if (run.isSingle()) {
            return new Section(TOPIC, SeriesTables.risks(run.series().get(0), true, false));
        }
        List<Block> tables = new ArrayList<>();
        for (int horizon : run.settings().horizons()) {
            List<Coverage> rows = new ArrayList<>();
            for (double level : run.settings().levels().stream()
                    .sorted(Comparator.reverseOrder())
                    .toList()) {
                for (Standing standing : run.standings(horizon)) {
                    rows.add(Coverage.of(run, standing.model(), horizon, level));
                }
            }
            tables.add(
                    COVERAGE.grid("Backtests, " + Words.ahead(horizon), rows, tables.isEmpty())
                            .note(
                                    "Each test is at 5%, so a correct model fails on about one series in twenty. A cross marks clearly more."));
        }
        return new Section(TOPIC, tables);
    }

    /** The answer on the leading model. */
    static Answer answer(Run run) {
        Coverage coverage = Coverage.of(run, run.leader(), run.horizon(), run.level());
        if (coverage.risks().size() == 1) {
            return answer(TOPIC, run.leader(), coverage.risks().get(0).tests());
        }
        int count = coverage.risks().size();
        int kupiec = coverage.rejections(RiskTests::kupiec);
        int christoffersen = coverage.rejections(RiskTests::christoffersen);
        int worst = Math.max(kupiec, christoffersen);
        List<String> red = coverage.in(BaselZone.RED);
        boolean passes = !coverage.exceedsChance(worst);
        boolean weak = coverage.risks().stream().allMatch(risk -> risk.tests().expectedBreaches() < FEW_BREACHES);
        String text = subject(run.leader(), run.level()) + " was breached in "
                + Format.percent(2).text(coverage.breachRate())
                + " of periods. It fails Kupiec's test on " + Words.outOf(kupiec, count)
                + " series and Christoffersen's on "
                + Words.share(christoffersen, count)
                + (worst == 0 ? "" : passes ? ", which chance could explain" : ", more than chance explains")
                + (weak ? ", though the series are too short to tell much" : "")
                + ". Latest Basel zones: "
                + Words.number(coverage.in(BaselZone.GREEN).size()) + " green, "
                + Words.number(coverage.in(BaselZone.AMBER).size()) + " amber, " + Words.number(red.size()) + " red"
                + (red.isEmpty() ? "." : " (" + Words.list(red) + ").");
        Tone tone = passes && red.isEmpty()
                ? (weak ? Tone.NEUTRAL : Tone.GOOD)
                : 2 * worst > count ? Tone.BAD : Tone.WARNING;
        return new Answer(TOPIC, tone, text);
    }

    /** The answer on one model and one run of returns. */
    static Answer answer(String topic, String model, RiskTests tests) {
        List<String> passed = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        sort("Kupiec", tests.kupiec(), passed, failed);
        sort("Christoffersen", tests.christoffersen(), passed, failed);
        boolean basic = failed.isEmpty();
        sort("dynamic quantile", tests.dynamicQuantile(), passed, failed);
        sort("expected shortfall", tests.acerbiSzekely(), passed, failed);
        boolean weak = tests.expectedBreaches() < FEW_BREACHES;
        List<String> verdicts = new ArrayList<>();
        if (!passed.isEmpty()) {
            verdicts.add("passes the " + Words.list(passed) + (passed.size() == 1 ? " test" : " tests"));
        }
        if (!failed.isEmpty()) {
            verdicts.add("fails the " + Words.list(failed) + (failed.size() == 1 ? " test" : " tests"));
        }
        String text = subject(model, tests.level()) + " was breached " + Words.count(tests.breaches(), "time") + " in "
                + Words.count(tests.n(), "period") + ", against "
                + Format.decimals(1).text(tests.expectedBreaches())
                + " expected. It " + String.join(", but ", verdicts)
                + (weak && failed.isEmpty() ? ", though so few periods cannot tell much" : "") + ". The latest "
                + tests.recentPeriods() + " are in the " + tests.zone().label() + " Basel zone.";
        Tone tone = !basic || tests.zone() == BaselZone.RED
                ? Tone.BAD
                : !failed.isEmpty() || tests.zone() == BaselZone.AMBER ? Tone.WARNING : weak ? Tone.NEUTRAL : Tone.GOOD;
        return new Answer(topic, tone, text);
    }

    private static String subject(String model, double level) {
        return "The " + Words.level(level) + " VaR of " + model;
    }

    private static void sort(String name, Verdict test, List<String> passed, List<String> failed) {
        if (test.pValue() < Words.SIGNIFICANCE) {
            failed.add(name + " (" + Words.p(test.pValue()) + ")");
        } else if (!Double.isNaN(test.pValue())) {
            passed.add(name);
        }
    }
}
