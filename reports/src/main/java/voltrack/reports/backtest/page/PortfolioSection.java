package voltrack.reports.backtest.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import voltrack.backtest.covariance.CovarianceRun;
import voltrack.backtest.covariance.PortfolioRisk;
import voltrack.backtest.covariance.PortfolioRisk.Contribution;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.core.series.Timeline;
import voltrack.reports.backtest.page.SeriesTables.Risk;
import voltrack.reports.page.Block;
import voltrack.reports.page.Block.Answer;
import voltrack.reports.page.Format;
import voltrack.reports.page.Section;
import voltrack.reports.page.Trace;

/** The risk of the user's own portfolio, by each covariance model. */
final class PortfolioSection {
    private static final String TOPIC = "Portfolio";

    private final List<CovarianceRun> runs;
    private final String model;
    private final boolean hasChanges;
    private final PortfolioRisk portfolio;
    /** Highest level first, and then best model first. */
    private final List<Risk> risks = new ArrayList<>();

    /** From runs that all have a portfolio, best first. */
    PortfolioSection(List<CovarianceRun> runs, boolean hasChanges) {
        this.hasChanges = hasChanges;
        this.runs = runs;
        model = runs.get(0).model();
        portfolio = runs.get(0).portfolio().orElseThrow();
        for (CovarianceRun run : runs) {
            for (RiskForecasts risk : run.portfolio().orElseThrow().risks()) {
                int next = risk.size() - 1;
                risks.add(new Risk(
                        run.model(), risk.test(), risk.valueAtRisk(next), risk.expectedShortfall(next), hasChanges));
            }
        }
        risks.sort(SeriesTables.HIGHEST_LEVEL_FIRST);
    }

    Answer answer() {
        Answer backtest = RiskSection.answer(TOPIC, model, risks.get(0).tests());
        String next = portfolio.contributions().isEmpty()
                ? "No holding is still trading. "
                : "The next volatility is " + Format.ofMoves(hasChanges, 1).text(portfolio.annualizedVolatility())
                        + " a year, with "
                        + Format.percent(0).text(largestFirst().get(0).share()) + " of it from "
                        + largestFirst().get(0).series() + ". ";
        return new Answer(TOPIC, backtest.tone(), next + backtest.text());
    }

    private List<Contribution> largestFirst() {
        return portfolio.contributions().stream()
                .sorted(Comparator.comparingDouble(Contribution::share).reversed())
                .toList();
    }

    Section section() {
        Timeline times = portfolio.returns().times();
        RiskCharts charts = new RiskCharts(
                times.resolution(),
                Trace.times(times),
                IntStream.range(0, times.size()).toArray(),
                model,
                hasChanges);
        runs.forEach(
                run -> charts.add(run.model(), run.portfolio().orElseThrow().risks()));
        Block contributions = Layout.<Contribution>of("Holding", Format.PLAIN, Contribution::series)
                .with("Weight", Contribution::weight)
                .with("Own volatility", Format.ofMoves(hasChanges, 1), Contribution::annualizedVolatility, "")
                .with(
                        "Contribution",
                        Format.ofMoves(hasChanges, 2),
                        Contribution::contribution,
                        "Its part of the portfolio's annualized volatility, to which these sum. A hedge is negative.")
                .with("Share", Format.percent(1), Contribution::share, "")
                .grid("Next volatility by holding, by " + model, largestFirst(), true)
                .note(
                        portfolio.absent().isEmpty()
                                ? ""
                                : "No longer trading, and so left out: " + Words.list(portfolio.absent()) + ".");
        return Section.of(
                TOPIC,
                charts.breaches().note(RiskCharts.BREACHES_NOTE),
                SeriesTables.RISKS.grid("VaR backtests", risks, true),
                contributions);
    }
}
