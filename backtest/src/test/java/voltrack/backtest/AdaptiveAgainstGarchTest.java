package voltrack.backtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import voltrack.backtest.stats.Loss;
import voltrack.backtest.walk.Walk;
import voltrack.core.Models;
import voltrack.core.model.Schedule;
import voltrack.core.series.Returns;
import voltrack.testing.SharedFiles;

/** Guards the headline result. Refits are monthly, not daily, to keep the test quick. */
class AdaptiveAgainstGarchTest {
    private static final int WINDOW = 1000;

    private static double qlike(String model, Returns returns) {
        double[] forecasts = new Walk(new Schedule(WINDOW, false, 21))
                .run(Models.parse(model), returns)
                .variances(1);
        double sum = 0;
        for (int t = WINDOW; t < returns.size(); t++) {
            sum += Loss.QLIKE.of(forecasts[t - WINDOW], returns.realizedVariance(t));
        }
        return sum;
    }

    @Test
    void adaptiveWinsOnNearlyEveryDowStock() {
        List<List<String>> rows = SharedFiles.rows("data/market/dji30-returns.csv");
        List<Returns> stocks = rows.get(0).stream()
                .skip(1)
                .map(name -> Returns.of(SharedFiles.column(rows, name)))
                .toList();
        assertThat(wins(stocks, "garch")).isGreaterThanOrEqualTo(28);
        assertThat(wins(stocks, "gjr")).isGreaterThanOrEqualTo(26);
    }

    private static long wins(List<Returns> stocks, String rival) {
        return stocks.parallelStream()
                .filter(returns -> qlike("adaptive", returns) < qlike(rival, returns))
                .count();
    }
}
