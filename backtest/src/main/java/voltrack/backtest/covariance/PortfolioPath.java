package voltrack.backtest.covariance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import voltrack.core.covariance.Covariance;
import voltrack.core.covariance.Panel;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;

/**
 * Collects a portfolio's returns and their forecast variances.
 *
 * <p>A holding with no price on a row adds to neither. When it next trades, its return spans k rows, and two returns
 * that span k and l rows have min(k, l) rows of covariance.
 */
final class PortfolioPath {
    private final Panel panel;
    private final double[] weights;
    private final LongStream.Builder stamps = LongStream.builder();
    private final DoubleStream.Builder returns = DoubleStream.builder();
    private final DoubleStream.Builder variances = DoubleStream.builder();

    PortfolioPath(Panel panel, double[] weights) {
        this.panel = panel;
        this.weights = weights;
    }

    void add(Covariance forecast, int[] alive, int row) {
        int[] spans = new int[alive.length];
        double earned = 0;
        int longest = 0;
        for (int i = 0; i < alive.length; i++) {
            spans[i] = weights[alive[i]] == 0 ? 0 : panel.span(row, alive[i]);
            earned += spans[i] == 0 ? 0 : weights[alive[i]] * panel.logReturn(row, alive[i]);
            longest = Math.max(longest, spans[i]);
        }
        double variance = 0;
        double[] exposed = new double[alive.length];
        for (int back = 1; back <= longest; back++) {
            for (int i = 0; i < alive.length; i++) {
                exposed[i] = spans[i] >= back ? weights[alive[i]] : 0;
            }
            variance += forecast.variance(exposed);
        }
        if (variance > 0) {
            stamps.add(panel.times().stamp(row));
            returns.add(earned);
            variances.add(variance);
        }
    }

    PortfolioRisk finish(Covariance tomorrow) {
        int[] alive = panel.alive();
        double[] held =
                Arrays.stream(alive).mapToDouble(asset -> weights[asset]).toArray();
        double variance = tomorrow.variance(held);
        double annual = Math.sqrt(panel.periodsPerYear());
        List<PortfolioRisk.Contribution> contributions = new ArrayList<>();
        for (int i = 0; i < alive.length; i++) {
            if (held[i] != 0) {
                double covariance = 0;
                for (int j = 0; j < alive.length; j++) {
                    covariance += tomorrow.get(i, j) * held[j];
                }
                double share = held[i] * covariance / variance;
                contributions.add(new PortfolioRisk.Contribution(
                        panel.names().get(alive[i]),
                        held[i],
                        annual * Math.sqrt(tomorrow.get(i, i)),
                        annual * Math.sqrt(variance) * share,
                        share));
            }
        }
        List<String> absent = IntStream.range(0, weights.length)
                .filter(asset -> weights[asset] != 0 && Arrays.binarySearch(alive, asset) < 0)
                .mapToObj(panel.names()::get)
                .toList();
        ReturnSeries series = new ReturnSeries(
                "portfolio",
                Timeline.ofUnsafe(panel.times().resolution(), stamps.build().toArray()),
                Returns.ofUnsafe(returns.build().toArray()),
                panel.periodsPerYear());
        variances.add(variance);
        return new PortfolioRisk(series, variances.build().toArray(), contributions, absent);
    }
}
