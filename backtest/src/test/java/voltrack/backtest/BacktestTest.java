package voltrack.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import org.junit.jupiter.api.Test;
import voltrack.backtest.result.BacktestSummary;
import voltrack.backtest.result.SeriesOutcome;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.result.Standing;
import voltrack.backtest.result.Unscored;
import voltrack.backtest.walk.Workers;
import voltrack.core.Models;
import voltrack.core.model.Fit;
import voltrack.core.model.FittedModel;
import voltrack.core.model.Forecaster;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;
import voltrack.testing.Samples;
import voltrack.testing.Walks;

class BacktestTest {
    private static final ReturnSeries A = ReturnSeries.of("a", Samples.garch(400, 1));
    private static final ReturnSeries B = ReturnSeries.of("b", Samples.garch(400, 2));

    private static BacktestSettings.Builder riskmetrics() {
        return BacktestSettings.builder().models("riskmetrics").window(100);
    }

    @Test
    void aGarchHorizonIsTheSumOfItsSteps() {
        Fit fit = Fit.of(Fit.Status.CONVERGED, 0, 0.1, 0.01, 0.1, 0.85);
        Forecaster garch = ((FittedModel) Models.parse("garch")).forecaster(fit, A.returns());

        assertThat(garch.variance(3)).isCloseTo(0.1 + 0.105 + 0.10975, within(1e-12));
        assertThat(garch.variance(1001) - garch.variance(1000)).isCloseTo(0.2, within(1e-9));
    }

    @Test
    void tiedModelsShareTheirPlacesAndTheirWins() {
        List<Standing> leaderboard = new Backtest(riskmetrics()
                        .models("tracker:alpha=0.9", "tracker:alpha=0.06")
                        .build())
                .run(List.of(A, B))
                .leaderboard();

        assertThat(leaderboard).extracting(Standing::meanRank).containsExactly(1.5, 1.5, 3.0);
        assertThat(leaderboard).extracting(Standing::wins).containsExactly(2, 2, 0);
        assertThat(leaderboard).extracting(Standing::inConfidenceSet).containsExactly(2, 2, 0);
    }

    @Test
    void aSeriesResultDoesNotDependOnTheOthersAndProgressAddsUp() {
        Backtest backtest =
                new Backtest(riskmetrics().models("garch").refitEvery(50).build());
        DoubleAdder progress = new DoubleAdder();
        try (Workers workers = new Workers(2)) {
            BacktestSummary summary =
                    backtest.run(List.of(A, A.slice(0, 5), B), workers, SeriesOutcome::name, name -> {}, progress::add);

            assertThat(summary.series().get(1)).isEqualTo(((SeriesResult) backtest.evaluate(B)).summary());
        }
        assertThat(progress.sum()).isCloseTo(3, within(1e-9));
    }

    @Test
    void aProxyIsSummedOverTheHorizon() {
        double[] proxy = new double[400];
        Arrays.setAll(proxy, t -> 1e-6 * t);
        ReturnSeries series = new ReturnSeries("a", A.times(), A.returns().withRealizedVariance(proxy), 252);
        SeriesResult result =
                (SeriesResult) new Backtest(riskmetrics().horizons(List.of(3)).build()).evaluate(series);

        assertThat(result.horizons().get(0).dates().realizedVariance(0)).isCloseTo(303e-6, within(1e-15));
    }

    @Test
    void zerosThatFillTheFirstWindowAreLeftOut() {
        double[] returns = new double[550];
        System.arraycopy(A.returns().toArray(), 0, returns, 150, 400);
        Backtest backtest = new Backtest(riskmetrics().build());
        SeriesResult result = (SeriesResult) backtest.evaluate(ReturnSeries.of("a", returns));

        assertThat(result.summary().notes()).singleElement().asString().contains("150 returns");
        assertThat(result.summary().best(1).qlike())
                .isEqualTo(
                        ((SeriesResult) backtest.evaluate(A)).summary().best(1).qlike());
    }

    @Test
    void aModelThatRefusesASeriesFailsItByName() {
        Backtest backtest = new Backtest(riskmetrics()
                .model("picky", (Returns history) -> {
                    throw new UsageException("needs a proxy");
                })
                .build());

        assertThat(backtest.evaluate(A)).isEqualTo(new Unscored("a", "model 'picky': needs a proxy", true));
    }

    @Test
    void aModelThatNeverForecastsFailsAndIsNotRanked() {
        BacktestSettings settings = BacktestSettings.builder()
                .models("riskmetrics")
                .model("broken", history -> {
                    throw new IllegalStateException("no licence");
                })
                .build();
        BacktestSummary summary = new Backtest(settings).run(List.of(ReturnSeries.of("s", Samples.garch(400, 1))));
        assertThat(summary.leaderboard()).extracting(Standing::model).containsExactly("riskmetrics");
        assertThat(summary.hasFailures()).isTrue();
        assertThat(summary.series().get(0).failures().get(0).text()).contains("broken", "no licence");
    }

    @Test
    void aSuspensionInReturnsGivenFromJavaIsNotACalmMarket() {
        double[] returns = Walks.gaussian(1500, 2, t -> t >= 300 && t < 1350 ? 0 : 1e-4);
        BacktestSummary summary = new Backtest(
                        BacktestSettings.builder().models("garch", "gjr").build())
                .run(List.of(ReturnSeries.of("s", returns)));
        assertThat(summary.latest())
                .hasSize(2)
                .allSatisfy(next -> assertThat(next.annualizedVolatility()).isBetween(0.13, 0.19));
    }
}
