package voltrack.reports.backtest.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import voltrack.backtest.result.Standing;
import voltrack.backtest.risk.BaselZone;
import voltrack.backtest.risk.RiskTest;
import voltrack.backtest.risk.RiskTests;
import voltrack.backtest.stats.Verdict;
import voltrack.reports.columns.Marks;
import voltrack.reports.columns.ResultColumns;
import voltrack.reports.page.Block;
import voltrack.reports.page.Block.Answer;
import voltrack.reports.page.Grid;
import voltrack.reports.page.Section;
import voltrack.reports.page.Tone;
import voltrack.reports.table.Format;
import voltrack.reports.table.Table;

/** Whether value at risk passes its backtests, and the evidence. */
final class RiskSection {
    private static final String TOPIC = "Value at risk";

    /** With fewer breaches expected than this, a pass says little. */
    private static final int FEW_BREACHES = 5;

    private static final Table<Coverage> COVERAGE = Table.<Coverage>of()
            .with("Model", Format.MODEL, Coverage::model, "")
            .with("Level", row -> Marks.level(row.level()))
            .with(
                    "Breach rate",
                    Format.percent(2),
                    Coverage::breachRate,
                    "Losses beyond the value at risk, as a share of all tested periods.")
            .with(failures(), row -> row)
            .with(
                    "Green",
                    Format.PLAIN,
                    row -> row.in(BaselZone.GREEN).size(),
                    "Series in each Basel zone, over their latest 250 periods.")
            .with("Amber", row -> row.in(BaselZone.AMBER).size())
            .with("Red", row -> row.in(BaselZone.RED).size());

    private RiskSection() {}

    private static Table<Coverage> failures() {
        Table<Coverage> table = Table.of();
        for (RiskTest test : RiskTest.all()) {
            table = table.with(
                    ResultColumns.heading(test) + " fails",
                    Format.PLAIN,
                    row -> (row.exceedsChance(row.rejections(test)) ? Tone.BAD : Tone.NEUTRAL)
                            .mark(row.rejections(test)),
                    "Series where " + test.meaning() + ".");
        }
        return table;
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
                run.settings().riskModels().forEach(model -> rows.add(Coverage.of(run, model.name(), horizon, level)));
            }
            tables.add(
                    Grid.of("VaR backtests, " + Words.ahead(horizon), COVERAGE, rows)
                            .explained(tables.isEmpty())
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
        int kupiec = coverage.rejections(RiskTest.KUPIEC);
        int christoffersen = coverage.rejections(RiskTest.CHRISTOFFERSEN);
        List<String> failed = new ArrayList<>();
        for (RiskTest test : RiskTest.all()) {
            if (coverage.exceedsChance(coverage.rejections(test))) {
                failed.add("the " + test.title() + " test (on " + Words.number(coverage.rejections(test)) + ")");
            }
        }
        boolean weak = coverage.risks().stream().allMatch(risk -> risk.tests().expectedBreaches() < FEW_BREACHES);
        String verdict = failed.isEmpty()
                ? "No test fails more often than chance explains"
                        + (weak ? ", though such short series cannot tell much" : "")
                : "More often than chance explains, it fails " + Words.list(failed);
        int green = coverage.in(BaselZone.GREEN).size();
        List<String> red = coverage.in(BaselZone.RED);
        String text = subject(run.leader(), run.level()) + " was breached in "
                + Format.percent(2).text(coverage.breachRate())
                + " of periods, and passes Kupiec's test on " + Words.outOf(count - kupiec, count) + " series. "
                + verdict
                + ". Latest Basel zones: " + Words.number(green) + " green, " + Words.number(count - green - red.size())
                + " amber, " + Words.number(red.size()) + " red"
                + (red.isEmpty() ? "." : " (" + Words.list(red) + ").");
        // A correct model is out of the green zone on about one series in ten.
        boolean calm = failed.isEmpty() && red.isEmpty() && 4 * green >= 3 * count;
        Tone doubt = 2 * Math.max(kupiec, christoffersen) > count ? Tone.BAD : Tone.WARNING;
        return new Answer(TOPIC, !calm ? doubt : weak ? Tone.NEUTRAL : Tone.GOOD, text);
    }

    /** The answer on one model and one run of returns. */
    static Answer answer(String topic, String model, RiskTests tests) {
        List<String> passed = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        for (RiskTest test : RiskTest.all()) {
            Verdict verdict = tests.verdict(test);
            if (verdict.rejects()) {
                failed.add("the " + test.title() + " test (" + Words.p(verdict.pValue()) + ")");
            } else if (!Double.isNaN(verdict.pValue())) {
                passed.add(test.title());
            }
        }
        boolean basic = !tests.verdict(RiskTest.KUPIEC).rejects()
                && !tests.verdict(RiskTest.CHRISTOFFERSEN).rejects();
        boolean weak = tests.expectedBreaches() < FEW_BREACHES;
        List<String> verdicts = new ArrayList<>();
        if (!passed.isEmpty()) {
            verdicts.add("passes the " + Words.list(passed) + (passed.size() == 1 ? " test" : " tests"));
        }
        if (!failed.isEmpty()) {
            verdicts.add("fails " + Words.list(failed));
        }
        String text = subject(model, tests.level()) + " was breached " + Words.count(tests.breaches(), "time") + " in "
                + Words.count(tests.n(), "period") + ", against "
                + Format.decimals(1).text(tests.expectedBreaches())
                + " expected. It " + String.join(", but ", verdicts)
                + (weak && failed.isEmpty() ? ", though so few periods cannot tell much" : "") + ". The latest "
                + Words.count(tests.recentPeriods(), "period") + " are in the "
                + tests.zone().label() + " Basel zone.";
        Tone tone = !basic || tests.zone() == BaselZone.RED
                ? Tone.BAD
                : !failed.isEmpty() || tests.zone() == BaselZone.AMBER ? Tone.WARNING : weak ? Tone.NEUTRAL : Tone.GOOD;
        return new Answer(topic, tone, text);
    }

    private static String subject(String model, double level) {
        return "The " + Marks.level(level) + " VaR of " + model;
    }
}
