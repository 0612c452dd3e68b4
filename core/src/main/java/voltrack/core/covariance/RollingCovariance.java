package voltrack.core.covariance;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import voltrack.core.recursive.Loops;

/**
 * The mean of x x' over the last {@code window} periods, shrunk toward equal correlation by the intensity of Ledoit and
 * Wolf (2004), "Honey, I shrunk the sample covariance matrix".
 */
record RollingCovariance(int window) implements CovarianceModel {
    /** An asset that is alive has moved within any window this long. */
    private static final int LEAST_WINDOW = Panel.QUIET_ROWS_TO_LEAVE;

    RollingCovariance {
        if (window < LEAST_WINDOW) {
            throw new IllegalArgumentException("window must be at least " + LEAST_WINDOW + ", got " + window);
        }
    }

    @Override
    public CovarianceForecaster start(Panel history) {
        return new State(history, window);
    }

    private static final class State implements CovarianceForecaster {
        private final int window;
        private final DoubleSummaryStatistics repairs = new DoubleSummaryStatistics();
        private Moments moments;
        private double shrinkage;
        private Covariance forecast;

        State(Panel history, int window) {
            this.window = window;
            moments = new Moments(history, from(history));
            forecast = estimate(history);
        }

        private int from(Panel past) {
            return Math.max(0, past.rows() - window);
        }

        @Override
        public Covariance forecast() {
            return forecast;
        }

        @Override
        public void observe(Panel past) {
            // Summing afresh once a window keeps the rounding of the subtractions from building up.
            if (past.rows() % window == 0 || !Arrays.equals(past.alive(), moments.assets)) {
                moments = new Moments(past, from(past));
            } else {
                moments.add(past, past.rows() - 1, 1);
                if (from(past) > 0) {
                    moments.add(past, from(past) - 1, -1);
                }
            }
            forecast = estimate(past);
        }

        private Covariance estimate(Panel past) {
            SampleCorrelation sample = new SampleCorrelation(past, from(past), moments.products, moments.counts);
            double[] deviations = new double[moments.assets.length];
            Arrays.setAll(deviations, i -> Math.sqrt(moments.products.get(i, i) / moments.counts.get(i, i)));
            shrinkage = moments.intensity(sample.founders(), sample.average(), deviations);
            Symmetric correlation = sample.shrunk(shrinkage);
            if (sample.repair() > 0) {
                repairs.accept(sample.repair());
            }
            return Covariance.withDeviations(new Factored(correlation), deviations);
        }

        @Override
        public Map<String, Double> parameters() {
            return Map.of("shrinkage", shrinkage);
        }

        @Override
        public List<String> notes() {
            return SampleCorrelation.repairNotes(repairs);
        }
    }

    /** Sums for each pair of assets, over the rows that both have. */
    private static final class Moments {
        private final int[] assets;
        private final Symmetric counts;
        private final Symmetric products;
        private final Symmetric squaredProducts;

        /** Entry [i][j] sums x[i]³ x[j]. */
        private final double[][] cubedProducts;

        Moments(Panel past, int from) {
            assets = past.alive();
            counts = new Symmetric(assets.length);
            products = new Symmetric(assets.length);
            squaredProducts = new Symmetric(assets.length);
            cubedProducts = new double[assets.length][assets.length];
            for (int row = from; row < past.rows(); row++) {
                add(past, row, 1);
            }
        }

        void add(Panel panel, int row, double sign) {
            double[] x = panel.synchronous(row, assets);
            double[] seen = SampleCorrelation.zeroGaps(x);
            double[] squares = new double[x.length];
            for (int i = 0; i < x.length; i++) {
                squares[i] = x[i] * x[i];
                Loops.add(cubedProducts[i], sign * squares[i] * x[i], x, 0);
            }
            counts.update(1, sign, List.of(seen));
            products.update(1, sign, List.of(x));
            squaredProducts.update(1, sign, List.of(squares));
        }

        /** Their (pi - rho) / (T gamma), with each pair's own T. The diagonal terms of pi and rho cancel. */
        double intensity(int[] among, double averageCorrelation, double[] deviations) {
            double noise = 0;
            double distance = 0;
            for (int first = 0; first < among.length; first++) {
                for (int second = first + 1; second < among.length; second++) {
                    int i = among[first];
                    int j = among[second];
                    double count = counts.get(i, j);
                    if (count > 0) {
                        double sample = products.get(i, j) / count;
                        double scale = deviations[i] * deviations[j];
                        double ratio = deviations[j] / deviations[i];
                        double cubes = (ratio * cubedProducts[i][j] + cubedProducts[j][i] / ratio) / (2 * count);
                        double pi = squaredProducts.get(i, j) / count - sample * sample;
                        noise += (pi - averageCorrelation * (cubes - scale * sample)) / count;
                        double miss = averageCorrelation * scale - sample;
                        distance += miss * miss;
                    }
                }
            }
            return among.length > 2 && distance > 0 ? Math.max(0, Math.min(1, noise / distance)) : 0;
        }
    }
}
