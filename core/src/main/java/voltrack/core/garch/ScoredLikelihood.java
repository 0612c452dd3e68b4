package voltrack.core.garch;

import java.util.Arrays;

/** A likelihood in one lane, which can also say what each period adds to it. */
interface ScoredLikelihood extends Likelihood {
    @Override
    default int lanes() {
        return 1;
    }

    /** The periods of the point last evaluated. */
    Path path();

    /** The residuals over their standard deviations, at that point. */
    default double[] standardizedResiduals() {
        return Arrays.copyOf(path().z, path().length);
    }

    /** Each period's share of the gradient, by parameter, at the point last evaluated. The array is reused. */
    double[][] scores(Point evaluated);

    /** Estimates the information from the scores, which heavy-tailed densities keep bounded. */
    default void outerProduct(Point point) {
        double[][] scores = scores(point);
        for (int i = 0; i < scores.length; i++) {
            for (int j = 0; j <= i; j++) {
                point.curvature[i][j] = path().dot(scores[i], scores[j]);
                point.curvature[j][i] = point.curvature[i][j];
            }
        }
    }
}
