package voltrack.reports.backtest;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.result.DatedIncident;
import voltrack.backtest.result.LatestForecast;
import voltrack.backtest.result.RiskScore;
import voltrack.backtest.result.Score;
import voltrack.backtest.result.Standing;
import voltrack.backtest.result.YearScore;
import voltrack.reports.table.Table;

/** The columns of the tables that every backtest writes. */
final class SummaryTables {
    static final Table<Score> SCORES = Table.<Score>of()
            .with("series", Score::series)
            .with("model", Score::model)
            .with("horizon", Score::horizon)
            .with("n", Score::n)
            .with("qlike", Score::qlike)
            .with("mse", Score::mse)
            .with("rank", Score::rank)
            .with("dm_p", Score::dmP)
            .with("mcs_p", Score::mcsP)
            .with("dm_against", compared(Score.Comparison::against))
            .with("dm_status", compared(c -> c.test().outcome().label()))
            .with("dm_statistic", compared(c -> c.test().statistic()))
            .with("dm_lags", compared(c -> c.test().lags()))
            .with("mz_intercept", s -> s.regression().intercept())
            .with("mz_slope", s -> s.regression().slope())
            .with("mz_r2", s -> s.regression().rSquared())
            .with("mz_p", s -> s.regression().unbiased().pValue())
            .with("first_target", Score::firstTarget)
            .with("last_target", Score::lastTarget);

    static final Table<LatestForecast> LATEST = Table.<LatestForecast>of()
            .with("series", LatestForecast::series)
            .with("model", LatestForecast::model)
            .with("horizon", LatestForecast::horizon)
            .with("origin", LatestForecast::origin)
            .with("variance", LatestForecast::variance)
            .with("annualized_volatility", LatestForecast::annualizedVolatility)
            .with("effective_alpha", LatestForecast::effectiveAlpha)
            .with("flag", LatestForecast::flag);

    static final Table<RiskScore> RISKS = Table.<RiskScore>of()
            .with("series", RiskScore::series)
            .with("model", RiskScore::model)
            .with("horizon", RiskScore::horizon)
            .with("level", r -> r.tests().level())
            .with("n", r -> r.tests().n())
            .with("breaches", r -> r.tests().breaches())
            .with("kupiec_p", r -> r.tests().kupiec().pValue())
            .with("christoffersen_p", r -> r.tests().christoffersen().pValue())
            .with("zone", r -> r.tests().zone().label())
            .with("zone_n", r -> r.tests().recentPeriods())
            .with("zone_breaches", r -> r.tests().recentBreaches())
            .with("overall_zone", r -> r.tests().overallZone().label())
            .with("kupiec_statistic", r -> r.tests().kupiec().statistic())
            .with("independence_p", r -> r.tests().independence().pValue())
            .with("dq_p", r -> r.tests().dynamicQuantile().pValue())
            .with("es_z", r -> r.tests().acerbiSzekely().statistic())
            .with("es_p", r -> r.tests().acerbiSzekely().pValue())
            .with("quantile_loss", r -> r.tests().quantileLoss())
            .with("mean_var", r -> r.tests().meanValueAtRisk())
            .with("mean_es", r -> r.tests().meanExpectedShortfall())
            .with("tracked_breach_rate", r -> r.tests().trackedBreachRate())
            .with("last_breach", RiskScore::lastBreach)
            .with("next_var", RiskScore::nextValueAtRisk)
            .with("next_es", RiskScore::nextExpectedShortfall);

    static final Table<YearScore> YEARS = Table.<YearScore>of()
            .with("series", YearScore::series)
            .with("model", YearScore::model)
            .with("horizon", YearScore::horizon)
            .with("year", YearScore::year)
            .with("n", YearScore::n)
            .with("qlike", YearScore::qlike)
            .with("mse", YearScore::mse);

    static final Table<DatedIncident> INCIDENTS = Table.<DatedIncident>of()
            .with("series", DatedIncident::series)
            .with("model", DatedIncident::model)
            .with("kind", incident -> incident.kind().label())
            .with("first_origin", DatedIncident::firstOrigin)
            .with("last_origin", DatedIncident::lastOrigin)
            .with("forecasts", DatedIncident::forecasts)
            .with("reason", DatedIncident::reason);

    private SummaryTables() {}

    private static Function<Score, @Nullable Object> compared(Function<Score.Comparison, Object> cell) {
        return score -> score.comparison() == null ? null : cell.apply(score.comparison());
    }

    static Table<Standing> leaderboard(List<Double> levels) {
        Table<Standing> table = Table.<Standing>of()
                .with("model", Standing::model)
                .with("horizon", Standing::horizon)
                .with("series", Standing::series)
                .with("mean_rank", Standing::meanRank)
                .with("wins", Standing::wins)
                .with("in_mcs", Standing::inConfidenceSet)
                .with("qlike", Standing::qlike)
                .with("excess_qlike", Standing::excessQlike)
                .with("mse", Standing::mse);
        for (int i = 0; i < levels.size(); i++) {
            int at = i;
            table = table.with(
                            "breach_rate_" + levels.get(i),
                            s -> s.coverage().get(at).breachRate())
                    .with(
                            "kupiec_passes_" + levels.get(i),
                            s -> s.coverage().get(at).passes());
        }
        return table;
    }
}
