package voltrack.core.covariance;

import java.util.ArrayList;
import java.util.List;

/**
 * Turns a row with gaps into the expectation of x x' given what was seen, as the E step of the EM algorithm does. The
 * result is positive semidefinite, is exactly x x' among the assets that traded, and pulls no correlation toward zero.
 *
 * <p>A return that spans k rows is first brought to the last of them: what the other assets explain on that row, plus
 * the part of the whole return that they do not explain, over the square root of k.
 */
final class Gaps {
    /** By asset, the sum of its expected returns since it was last seen. */
    private final double[] expectedInGap;

    Gaps(Panel panel) {
        expectedInGap = new double[panel.names().size()];
    }

    /**
     * Vectors whose outer products sum to that expectation. The first is the completed row.
     *
     * @param matrix the covariance of the returns of {@code assets}, each divided by its entry in {@code units}
     */
    List<double[]> complete(Factored matrix, Panel panel, int row, int[] assets, double[] units) {
        double[] values = panel.standardized(row, assets, units);
        if (Conditional.countMissing(values) == 0) {
            return List.of(values);
        }
        Conditional gaps = new Conditional(matrix.factor(), values);
        gaps.fill(values);
        boolean resumed = false;
        for (int i = 0; i < values.length; i++) {
            int span = panel.span(row, assets[i]);
            if (span > 1) {
                double unexplained =
                        (panel.logReturn(row, assets[i]) - expectedInGap[assets[i]]) / units[i] - values[i];
                values[i] += unexplained / Math.sqrt(span);
                resumed = true;
            } else if (span == 0) {
                values[i] = Double.NaN;
            }
        }
        if (resumed) {
            gaps = new Conditional(matrix.factor(), values);
        }
        gaps.fill(values);
        for (int i = 0; i < values.length; i++) {
            boolean absent = Double.isNaN(panel.logReturn(row, assets[i]));
            boolean wasAbsent = row > 0 && Double.isNaN(panel.logReturn(row - 1, assets[i]));
            double earlier = wasAbsent ? expectedInGap[assets[i]] : 0;
            expectedInGap[assets[i]] = absent ? earlier + values[i] * units[i] : 0;
        }
        List<double[]> vectors = new ArrayList<>(List.of(values));
        vectors.addAll(gaps.spread(values.length));
        return vectors;
    }
}
