package voltrack.core.covariance;

import java.util.Arrays;
import java.util.stream.IntStream;
import voltrack.core.recursive.Loops;

/**
 * A first row and column for an asset whose history is too short to estimate them freely.
 *
 * <p>Its standardized returns are regressed on the average of the others' and, where that helps by more than chance, on
 * its closest peer's. The matrix gains that combination of its variables plus independent noise, so it stays positive
 * definite.
 */
final class Newcomer {
    private static final int MOST_ROWS = 500;

    private final int position;
    private final int returns;
    private final double variance;
    private final double[] loadings;
    private final double unexplained;

    /** For {@code assets[position]}, given those of {@code assets} that are {@code placed} in the matrix already. */
    Newcomer(Panel past, int[] assets, int position, boolean[] placed) {
        this.position = position;
        int asset = assets[position];
        int[] rows = IntStream.iterate(past.rows() - 1, row -> row >= 0, row -> row - 1)
                .filter(row -> !Double.isNaN(past.synchronous(row, asset)))
                .limit(MOST_ROWS)
                .toArray();
        double[] own = sample(past, rows, asset);
        returns = rows.length;
        variance = standardize(own);

        int[] peers = IntStream.range(0, assets.length).filter(i -> placed[i]).toArray();
        double[][] samples = new double[peers.length][];
        for (int p = 0; p < peers.length; p++) {
            samples[p] = sample(past, rows, assets[peers[p]]);
            standardize(samples[p]);
        }
        double[] market = average(samples, rows.length);
        Regression alone = Regression.of(own, market, new double[rows.length]);
        Regression best = alone;
        loadings = new double[assets.length];
        int closest = -1;
        for (int p = 0; p < peers.length; p++) {
            Regression with = Regression.of(own, market, samples[p]);
            // The likelihood ratio must pass what the best of this many useless peers would reach.
            boolean helps = with.rows * StrictMath.log(alone.unexplained / with.unexplained)
                    > 4 + 2 * StrictMath.log(peers.length);
            if (helps && with.unexplained < best.unexplained) {
                best = with;
                closest = p;
            }
        }
        for (int p = 0; p < peers.length; p++) {
            loadings[peers[p]] = best.market / peers.length + (p == closest ? best.peer : 0);
        }
        unexplained = best.unexplained;
    }

    /** The number of returns that the regression had. */
    int returns() {
        return returns;
    }

    /** Their mean square. */
    double variance() {
        return variance;
    }

    /** Fills in this asset's row and column, giving it the variance {@code diagonal}. */
    void enter(Symmetric matrix, double diagonal) {
        double[] weights = new double[loadings.length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = loadings[i] == 0 ? 0 : loadings[i] / Math.sqrt(matrix.get(i, i));
        }
        double[] covariances = matrix.times(weights);
        double scale = Math.sqrt(diagonal / (Loops.dot(weights, covariances, 0) + unexplained));
        for (int i = 0; i < weights.length; i++) {
            matrix.set(i, position, i == position ? diagonal : scale * covariances[i]);
        }
    }

    private static double[] sample(Panel past, int[] rows, int asset) {
        double[] values = new double[rows.length];
        Arrays.setAll(values, t -> past.synchronous(rows[t], asset));
        return values;
    }

    /** Divides by the root mean square, and returns the mean square. All become NaN if none has moved. */
    private static double standardize(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += Double.isNaN(value) ? 0 : value * value;
        }
        double meanSquare = sum / (values.length - Conditional.countMissing(values));
        Loops.scale(values, 1 / Math.sqrt(meanSquare), 0);
        return meanSquare;
    }

    private static double[] average(double[][] samples, int rows) {
        double[] average = new double[rows];
        for (int t = 0; t < rows; t++) {
            int count = 0;
            for (double[] sample : samples) {
                if (!Double.isNaN(sample[t])) {
                    average[t] += sample[t];
                    count++;
                }
            }
            average[t] = count == 0 ? Double.NaN : average[t] / count;
        }
        return average;
    }

    /** Least squares on two regressors, over the rows that have both. A peer that adds nothing gets no weight. */
    private record Regression(int rows, double market, double peer, double unexplained) {
        private static final int LEAST_ROWS = 10;

        static Regression of(double[] y, double[] m, double[] p) {
            int rows = 0;
            double yy = 0;
            double ym = 0;
            double yp = 0;
            double mm = 0;
            double mp = 0;
            double pp = 0;
            for (int t = 0; t < y.length; t++) {
                if (!Double.isNaN(m[t] + p[t])) {
                    rows++;
                    yy += y[t] * y[t];
                    ym += y[t] * m[t];
                    yp += y[t] * p[t];
                    mm += m[t] * m[t];
                    mp += m[t] * p[t];
                    pp += p[t] * p[t];
                }
            }
            if (rows < LEAST_ROWS || !(mm > 0 && yy > 0)) {
                return new Regression(rows, 0, 0, 1);
            }
            double peerAlone = pp - mp * mp / mm;
            double peer = peerAlone > Factored.FLOOR * pp ? (yp - ym * mp / mm) / peerAlone : 0;
            double market = (ym - peer * mp) / mm;
            double unexplained = (1 - (market * ym + peer * yp) / yy) * rows / (rows - 2);
            return new Regression(rows, market, peer, Math.max(unexplained, Factored.FLOOR));
        }
    }
}
