package voltrack.reports.backtest.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.result.LatestForecast;
import voltrack.backtest.result.RiskScore;
import voltrack.backtest.result.Score;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.risk.BaselZone;
import voltrack.backtest.risk.RiskTests;
import voltrack.backtest.stats.DieboldMariano;
import voltrack.reports.page.Block;
import voltrack.reports.page.Format;
import voltrack.reports.page.Tone;

/** The scores and risk tests of one series, a row to a model. */
final class SeriesTables {
    private record Row(Score score, Score best, @Nullable LatestForecast next, boolean isChange) {}

    /** One model's value at risk at one level and horizon. */
    record Risk(
            String model, RiskTests tests, double nextValueAtRisk, double nextExpectedShortfall, boolean isChange) {}

    static final Comparator<Risk> HIGHEST_LEVEL_FIRST =
            (a, b) -> Double.compare(b.tests().level(), a.tests().level());

    static final String CONFIDENCE_SET =
            "Model Confidence Set: from 0.10 up (ticked), the data cannot tell the model from the best.";

    private static final Layout<Row> SCORES = Layout.<Row>of(
                    "Model", Format.MODEL, row -> row.score().model())
            .with(
                    "QLIKE",
                    Format.decimals(4),
                    row -> row.score().qlike(),
                    "The mean of ln h + r²/h, for forecast h and squared return or proxy r². Lower is better.")
            .with(
                    "Behind best",
                    Format.decimals(4),
                    row -> row.score().qlike() - row.best().qlike(),
                    "QLIKE less the lowest on the series.")
            .with(
                    "MSE",
                    Format.PLAIN,
                    row -> row.score().mse(),
                    "The mean of (r² - h)², which a few wild days dominate.")
            .with(
                    "Against",
                    Format.PLAIN,
                    row -> against(row.score().comparison()),
                    "The model that it is tested against: the benchmark, or else the best of the others.")
            .with(
                    "DM p",
                    Format.P_VALUE,
                    row -> row.score().comparison() == null
                            ? null
                            : dieboldMariano(row.score().comparison().test()),
                    "Diebold-Mariano: below 0.05, the two differ in QLIKE by more than chance.")
            .with("MCS p", Format.P_VALUE, row -> confidenceSet(row.score().mcsP()), CONFIDENCE_SET)
            .with(
                    "MZ slope",
                    Format.decimals(2),
                    row -> row.score().regression().slope(),
                    "Mincer-Zarnowitz: the slope of outcome on forecast. Below 1, forecasts swing too far.")
            .with(
                    "MZ p",
                    Format.P_VALUE,
                    row -> row.score().regression().unbiased().pValue(),
                    "Below 0.05, the forecasts are biased: the intercept is not 0 or the slope not 1.")
            .with(
                    "Next volatility",
                    Format.PLAIN,
                    row -> volatility(row.next(), row.isChange()),
                    "The annualized forecast made after the last return.");

    static final Layout<Risk> RISKS = Layout.<Risk>of("Model", Format.MODEL, Risk::model)
            .with("Level", row -> Words.level(row.tests().level()))
            .with(
                    "Breaches",
                    Format.PLAIN,
                    row -> row.tests().breaches(),
                    "Losses beyond the value at risk, in periods that do not overlap.")
            .with(
                    "Expected",
                    Format.decimals(1),
                    row -> row.tests().expectedBreaches(),
                    "The number that the level calls for.")
            .with(
                    "Kupiec p",
                    Format.P_VALUE,
                    row -> test(row.tests().kupiec().pValue()),
                    "Below 0.05 (crossed), there are too many breaches or too few.")
            .with(
                    "Christoffersen p",
                    Format.P_VALUE,
                    row -> test(row.tests().christoffersen().pValue()),
                    "Below 0.05, the number is wrong or breaches follow one another.")
            .with(
                    "DQ p",
                    Format.P_VALUE,
                    row -> test(row.tests().dynamicQuantile().pValue()),
                    "Dynamic quantile: below 0.05, recent breaches or the VaR itself predict a breach.")
            .with(
                    "ES p",
                    Format.P_VALUE,
                    row -> test(row.tests().acerbiSzekely().pValue()),
                    "Acerbi-Szekely: below 0.05, the expected shortfall understates the losses.")
            .with(
                    "Zone",
                    Format.PLAIN,
                    row -> zone(row.tests().zone()),
                    "The Basel traffic light over the latest 250 periods.")
            .with(
                    "Quantile loss",
                    Format.PLAIN,
                    row -> row.tests().quantileLoss(),
                    "Charges for breaches and for a needlessly large VaR. Lower is better.")
            .with(
                    "Next VaR",
                    Format.PLAIN,
                    row -> Format.ofMoves(row.isChange(), 2).cell(row.nextValueAtRisk()),
                    "The next value at risk: a loss in log return or, with no percent sign, a fall in the file's own unit.")
            .with(
                    "Next ES",
                    Format.PLAIN,
                    row -> Format.ofMoves(row.isChange(), 2).cell(row.nextExpectedShortfall()),
                    "The expected loss, should that be breached.");

    private SeriesTables() {}

    private static String against(Score.@Nullable Comparison comparison) {
        return comparison == null ? "" : comparison.against();
    }

    static @Nullable Object volatility(@Nullable LatestForecast next, boolean isChange) {
        return next == null ? null : Format.ofMoves(isChange, 1).cell(next.annualizedVolatility());
    }

    static Object confidenceSet(double pValue) {
        return (pValue >= Score.SET_LEVEL ? Tone.GOOD : Tone.NEUTRAL).mark(pValue);
    }

    static Object dieboldMariano(DieboldMariano test) {
        return test.outcome() == DieboldMariano.Outcome.TESTED
                ? test.pValue()
                : test.outcome().label();
    }

    /** A p-value, crossed if it rejects. */
    static Object test(double pValue) {
        return (pValue < Words.SIGNIFICANCE ? Tone.BAD : Tone.NEUTRAL).mark(pValue);
    }

    static Object zone(BaselZone zone) {
        Tone tone =
                switch (zone) {
                    case GREEN -> Tone.GOOD;
                    case AMBER -> Tone.WARNING;
                    case RED -> Tone.BAD;
                };
        return tone.mark(zone.label());
    }

    /** A table of scores for each horizon. */
    static List<Block> scores(SeriesSummary series, boolean explained) {
        List<Block> tables = new ArrayList<>();
        for (int horizon : horizons(series)) {
            List<Score> ranked = Accuracy.ranked(series, horizon);
            List<Row> rows = new ArrayList<>();
            for (Score score : ranked) {
                rows.add(new Row(score, ranked.get(0), next(series, score.model(), horizon), series.isChange()));
            }
            Score any = ranked.get(0);
            String title = Words.count(any.n(), "forecast") + ", " + Words.ahead(horizon) + ", from "
                    + any.firstTarget() + " to " + any.lastTarget();
            tables.add(SCORES.grid(title, rows, explained && tables.isEmpty()));
        }
        return tables;
    }

    /** A table of risk tests for each horizon, highest level first; if {@code brief}, that level alone. */
    static List<Block> risks(SeriesSummary series, boolean explained, boolean brief) {
        List<Block> tables = new ArrayList<>();
        for (int horizon : horizons(series)) {
            List<Risk> rows = new ArrayList<>();
            for (Score score : Accuracy.ranked(series, horizon)) {
                for (RiskScore risk : series.risks()) {
                    if (risk.horizon() == horizon && risk.model().equals(score.model())) {
                        rows.add(new Risk(
                                risk.model(),
                                risk.tests(),
                                risk.nextValueAtRisk(),
                                risk.nextExpectedShortfall(),
                                series.isChange()));
                    }
                }
            }
            rows.sort(HIGHEST_LEVEL_FIRST);
            if (brief) {
                double highest = rows.get(0).tests().level();
                rows.removeIf(row -> row.tests().level() < highest);
            }
            tables.add(RISKS.grid("VaR backtests, " + Words.ahead(horizon), rows, explained && tables.isEmpty()));
        }
        return tables;
    }

    /** The meanings of the columns, for tables that are not explained. */
    static Block meanings() {
        List<Block.Setting> meanings = new ArrayList<>(SCORES.meanings());
        meanings.addAll(RISKS.meanings());
        return new Block.Glossary(meanings);
    }

    static @Nullable LatestForecast next(SeriesSummary series, String model, int horizon) {
        for (LatestForecast forecast : series.latest()) {
            if (forecast.horizon() == horizon && forecast.model().equals(model)) {
                return forecast;
            }
        }
        return null;
    }

    private static List<Integer> horizons(SeriesSummary series) {
        List<Integer> horizons = new ArrayList<>();
        for (Score score : series.scores()) {
            if (!horizons.contains(score.horizon())) {
                horizons.add(score.horizon());
            }
        }
        return horizons;
    }
}
