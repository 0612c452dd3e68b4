package voltrack.core.covariance;

import java.util.Arrays;
import voltrack.core.recursive.Loops;

/**
 * Correlation matrices with less noise than a tracker's, each positive semidefinite.
 *
 * <p>The first is the identity. The others have one common factor, whose loadings come from recent
 * data, and differ in what they keep of the long run's residual correlations: nothing, their squares, or all. Squaring
 * removes the small ones, which are mostly noise, and keeps those of close relatives.
 */
final class ShrinkageTargets {
    /** The fast tracker's share in what is recent, beside the medium one. */
    private static final double FAST_SHARE = 0.5;

    /** The medium tracker's share in the long run, beside the slow one. */
    private static final double MEDIUM_SHARE = 0.3;

    private static final int POWER_ITERATIONS = 2;
    private static final double TINY = 1e-9;

    private final Symmetric factorAlone;
    private final Symmetric squaredResiduals;
    private final Symmetric wholeResiduals;
    private final Symmetric[] all;

    ShrinkageTargets(int size) {

        factorAlone = Symmetric.identity(size);
        squaredResiduals = Symmetric.identity(size);
        wholeResiduals = Symmetric.identity(size);
        all = new Symmetric[] {Symmetric.identity(size), factorAlone, squaredResiduals, wholeResiduals};
    }

    Symmetric get(int index) {
        return all[index];
    }

    void update(Symmetric fast, Symmetric medium, Symmetric slow) {
        // Two of the targets hold the ingredients until they are overwritten.
        Symmetric recent = factorAlone;
        recent.blendCorrelation(0, FAST_SHARE, fast);
        recent.blendCorrelation(1, 1 - FAST_SHARE, medium);
        Symmetric longRun = wholeResiduals;
        longRun.blendCorrelation(0, MEDIUM_SHARE, medium);
        longRun.blendCorrelation(1, 1 - MEDIUM_SHARE, slow);

        double[] portfolio = Covariance.ones(recent.size());
        for (int i = 0; i < POWER_ITERATIONS; i++) {
            portfolio = loadings(longRun, portfolio);
        }
        double[] now = loadings(recent, portfolio);
        double[] usual = loadings(longRun, portfolio);
        double[] residualNow = new double[now.length];
        double[] perResidual = new double[now.length];
        Arrays.setAll(residualNow, i -> Math.sqrt(Math.max(0, 1 - now[i] * now[i])));
        Arrays.setAll(perResidual, i -> 1 / Math.sqrt(Math.max(TINY, 1 - usual[i] * usual[i])));
        for (int j = 0; j < now.length; j++) {

            double[] alone = factorAlone.column(j);
            double[] squared = squaredResiduals.column(j);
            double[] whole = wholeResiduals.column(j);
            for (int i = j + 1; i < now.length; i++) {
                double residual = (whole[i] - usual[i] * usual[j]) * perResidual[i] * perResidual[j];
                double scaled = residual * residualNow[i] * residualNow[j];
                alone[i] = now[i] * now[j];
                squared[i] = alone[i] + scaled * residual;
                whole[i] = alone[i] + scaled;
            }
        }
    }

    /** Each asset's correlation with a portfolio. Repeated, it leads to the first principal component. */
    private static double[] loadings(Symmetric correlation, double[] portfolio) {
        double[] loadings = correlation.times(portfolio);
        Loops.scale(loadings, 1 / Math.sqrt(Math.max(TINY, Loops.dot(loadings, portfolio, 0))), 0);
        return loadings;
    }
}
