package voltrack.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;

/** Seeded panels for tests, as returns by period and then by asset, made without the code under test. */
public final class Panels {
    private Panels() {}

    /** A market and four sectors, with loadings that differ by asset and a market variance that follows a GARCH. */
    public static double[][] factorReturns(int periods, int assets, long seed) {
        Random random = new Random(seed);
        double[] market = Samples.garch(periods, seed + 1000);
        double[] betas = random.doubles(assets, 0.4, 1.6).toArray();
        double[][] rows = new double[periods][assets];
        for (int t = 0; t < periods; t++) {
            double[] sectors = new double[4];
            Arrays.setAll(sectors, s -> 0.007 * random.nextGaussian());
            for (int i = 0; i < assets; i++) {
                rows[t][i] = betas[i] * market[t] + sectors[i % sectors.length] + 0.01 * random.nextGaussian();
            }
        }
        return rows;
    }

    /** Takes away an asset's prices from {@code from} to {@code to}, exclusive. The next return spans the gap. */
    public static void close(double[][] rows, int asset, int from, int to) {
        for (int t = from; t < to; t++) {
            if (from > 0 && to < rows.length) {
                rows[to][asset] += rows[t][asset];
            }
            rows[t][asset] = Double.NaN;
        }
    }

    /** One series per column, named A0, A1 and so on, each without its NaN rows. */
    public static List<ReturnSeries> series(double[][] rows) {
        List<ReturnSeries> series = new ArrayList<>();
        for (int i = 0; i < rows[0].length; i++) {
            int asset = i;
            int[] seen = IntStream.range(0, rows.length)
                    .filter(t -> !Double.isNaN(rows[t][asset]))
                    .toArray();
            series.add(new ReturnSeries(
                    "A" + asset,
                    Timeline.ofUnsafe(
                            Timeline.Resolution.ROW,
                            IntStream.of(seen).asLongStream().toArray()),
                    Returns.of(
                            IntStream.of(seen).mapToDouble(t -> rows[t][asset]).toArray()),
                    ReturnSeries.TRADING_DAYS));
        }
        return series;
    }
}
