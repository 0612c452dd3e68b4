package voltrack.core.covariance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import voltrack.core.recursive.LearningRate;

/**
 * The covariance tracker of Bernardi, Lanconelli and Lauria (2025): S = S + alpha (x x' - S).
 *
 * <p>S starts as the history's mean of x x' and is then run through that history. Its Cholesky factor follows by
 * rank-one updates, so a step costs O(d²).
 */
public final class CovarianceTracker implements CovarianceModel {
    private final IntToDoubleFunction alphaFor;

    private CovarianceTracker(IntToDoubleFunction alphaFor) {
        this.alphaFor = alphaFor;
    }

    /** The tracker at {@link #defaultAlpha} for the number of assets alive. */
    public static CovarianceTracker sized() {
        return new CovarianceTracker(CovarianceTracker::defaultAlpha);
    }

    /** The tracker at a given learning rate. */
    public static CovarianceTracker at(LearningRate rate) {
        return new CovarianceTracker(assets -> rate.alpha());
    }

    /**
     * The learning rate for a matrix of this many assets, 1 / (20 + 6 d). Noise costs QLIKE in proportion to alpha d²,
     * so the memory has to grow with the dimension.
     */
    public static double defaultAlpha(int assets) {
        return 1 / (20 + 6.0 * assets);
    }

    @Override
    public CovarianceForecaster start(Panel history) {
        return new State(history);
    }

    private final class State implements CovarianceForecaster {
        private final Roster roster;
        private final Gaps gaps;
        private final double seedShrinkage;
        private Factored matrix;
        private double[] units;
        private int mostAssets;

        State(Panel history) {
            roster = new Roster(history);
            gaps = new Gaps(history);
            int size = roster.assets().length;
            units = Covariance.ones(size);
            Symmetric seed = meanOuterProduct(history, roster.assets());
            seedShrinkage = ShortWindow.shrinkage(history.rows(), size);
            seed.shrinkToDiagonal(seedShrinkage);
            matrix = new Factored(seed);
            for (int row = 0; row < history.rows(); row++) {
                step(history, row);
            }
            admit(history);
        }

        @Override
        public Covariance forecast() {
            return new Covariance(matrix, units);
        }

        @Override
        public void observe(Panel past) {
            step(past, past.rows() - 1);
            admit(past);
        }

        private void step(Panel panel, int row) {
            double alpha = alphaFor.applyAsDouble(units.length);
            matrix.update(1 - alpha, alpha, gaps.complete(matrix, panel, row, roster.assets(), units));
        }

        private void admit(Panel past) {
            Roster.Change change = roster.advance(past);
            if (change != null) {
                matrix = new Factored(change.covariance(matrix.matrix()));
                units = Covariance.ones(roster.assets().length);
            }
            mostAssets = Math.max(mostAssets, units.length);
        }

        @Override
        public Map<String, Double> parameters() {
            return Map.of("alpha", alphaFor.applyAsDouble(units.length));
        }

        @Override
        public List<String> notes() {
            List<String> notes = new ArrayList<>();
            double alpha = alphaFor.applyAsDouble(mostAssets);
            double memory = (2 - alpha) / alpha;
            if (memory < 2 * mostAssets) {
                notes.add(String.format(
                        Locale.ROOT,
                        "Alpha %.3g remembers about %.0f periods, too few for %d assets: the matrix is nearly singular"
                                + " and its inverse is mostly noise. The default for this many assets is %.2g.",
                        alpha,
                        memory,
                        mostAssets,
                        defaultAlpha(mostAssets)));
            }
            notes.addAll(ShortWindow.notes(seedShrinkage));
            return notes;
        }
    }

    /** Each asset's sum is divided by its own number of returns, which keeps the matrix positive semidefinite. */
    private static Symmetric meanOuterProduct(Panel history, int[] assets) {
        double[][] rows = new double[history.rows()][assets.length];
        double[] scales = new double[assets.length];
        for (int row = 0; row < rows.length; row++) {
            for (int i = 0; i < assets.length; i++) {
                double value = history.perPeriod(row, assets[i]);
                if (!Double.isNaN(value)) {
                    rows[row][i] = value;
                    scales[i]++;
                }
            }
        }
        Arrays.setAll(scales, i -> 1 / Math.sqrt(scales[i]));
        Symmetric mean = Symmetric.gram(rows, assets.length);
        mean.blendScaled(0, 1, mean, scales);
        return mean;
    }
}
