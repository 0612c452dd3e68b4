package voltrack.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import voltrack.backtest.result.DatedIncident;
import voltrack.backtest.result.ModelFailure;
import voltrack.backtest.result.RiskScore;
import voltrack.backtest.result.Score;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.core.model.RiskForecaster;
import voltrack.core.model.RiskModel;
import voltrack.core.series.Period;
import voltrack.core.series.ReturnSeries;

class RiskModelTest {
    private static final ReturnSeries SERIES =
            ReturnSeries.of("x", new Random(1).doubles(400, -0.02, 0.02).toArray());

    /** Its value at risk is the number of periods seen, in thousandths, but it throws at the given counts. */
    private static RiskModel counting(IntPredicate throwsAt) {
        return history -> new RiskForecaster() {
            private int seen = history.size();

            @Override
            public double valueAtRisk(int horizon, double level) {
                if (throwsAt.test(seen)) {
                    throw new IllegalStateException("no");
                }
                return seen / 1000.0;
            }

            @Override
            public void observe(Period period) {
                seen++;
            }
        };
    }

    private static SeriesResult run(RiskModel model) {
        return (SeriesResult) new Backtest(BacktestSettings.builder()
                        .riskModel("mine", model)
                        .window(100)
                        .build())
                .evaluate(SERIES);
    }

    @Test
    void itSeesOnlyThePastAndItsLastForecastStandsInWhereItThrows() {
        SeriesResult result = run(counting(seen -> seen == 150 || seen == 151));
        RiskForecasts risk = result.horizons().get(0).risks().get(1).value().get(0);

        assertThat(IntStream.of(0, 49, 50, 51, 52, 300).mapToObj(risk::valueAtRisk))
                .containsExactly(0.1, 0.149, 0.149, 0.149, 0.152, 0.4);
        assertThat(result.summary().incidents())
                .extracting(DatedIncident::model, DatedIncident::forecasts)
                .containsExactly(tuple("mine", 2));
        assertThat(result.summary().scores()).extracting(Score::model).containsExactly("riskmetrics");
    }

    @Test
    void itFailsAloneIfMostForecastsAreMissing() {
        SeriesSummary summary = run(counting(seen -> seen < 300)).summary();

        assertThat(summary.failures())
                .singleElement()
                .extracting(ModelFailure::reason)
                .asString()
                .startsWith("200 of its 301 forecasts are missing");
        assertThat(summary.risks()).extracting(RiskScore::model).containsOnly("riskmetrics");
    }
}
