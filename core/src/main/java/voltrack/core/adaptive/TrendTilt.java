package voltrack.core.adaptive;

import java.util.Arrays;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;

/**
 * The factor {@code u + sqrt(1 + u^2)}, which is {@code exp(u)} near 0 and grows only linearly, of a learned score.
 *
 * <p>A trend is a tracker of the standardized returns, scaled to unit variance. The score {@code u} is linear in three
 * trends, in their absolute values, in the size of the last return and in a constant. The signed terms start at zero,
 * so a series shows for itself whether falls or rises raise its variance. Each coefficient follows the gradient of
 * QLIKE and leaks back to its prior.
 */
final class TrendTilt implements Resumable {
    private static final double[] ALPHAS = {1 / 6.0, 1 / 36.0, 1 / 216.0};
    private static final double[] UNIT_VARIANCE_GAINS =
            Arrays.stream(ALPHAS).map(alpha -> Math.sqrt(alpha * (2 - alpha))).toArray();
    private static final double LEARNING_RATE = 0.0008;
    // A slower trend gives fewer independent lessons, so its coefficients learn more slowly.
    private static final double[] TREND_LEARNING_RATES = {LEARNING_RATE, LEARNING_RATE / 3, LEARNING_RATE / 9};
    private static final double LEAK = 0.0001;
    private static final double STRENGTH_PRIOR = 0.1;
    // The constant starts below 0 to offset the room kept for jumps. It corrects passing errors, so it leaks faster.
    private static final double CONSTANT_PRIOR = -0.05;
    private static final double CONSTANT_LEAK = 0.002;
    // A price that only ever rises, like a cash fund's, would otherwise have a trend of 20.
    private static final double MOST_TREND = 4;
    private static final double MEAN_ABSOLUTE_NORMAL = 0.8;
    private static final double FADE_PER_ALPHA = 2 / 3.0;

    private final double[] trends = new double[ALPHAS.length];
    private final double[] ofDirection = new double[ALPHAS.length];
    private final double[] ofStrength = {STRENGTH_PRIOR, STRENGTH_PRIOR, STRENGTH_PRIOR};
    private double shock;
    private double ofShock;
    private double constant = CONSTANT_PRIOR;

    double next() {
        double score = constant + ofShock * shock;
        for (int i = 0; i < ALPHAS.length; i++) {
            score += scoreOfTrend(i);
        }
        return factor(score);
    }

    /** The factor for the mean variance over {@code horizon} periods, in which each term fades with its trend. */
    double meanOver(int horizon) {
        double fade = FADE_PER_ALPHA * (horizon - 1);
        double score = constant + ofShock * shock / (1 + fade);
        for (int i = 0; i < ALPHAS.length; i++) {
            score += scoreOfTrend(i) / (1 + fade * ALPHAS[i]);
        }
        return factor(score);
    }

    /**
     * Learns from {@code step}, which is positive if the forecast was too low, and moves every trend.
     *
     * @param move the return in standard deviations
     * @param size the root of the realized variance in the same unit: {@code |move|} where there is none
     */
    void update(double move, double size, double step) {
        constant += LEARNING_RATE * step + CONSTANT_LEAK * (CONSTANT_PRIOR - constant);
        ofShock += LEARNING_RATE * step * shock - LEAK * ofShock;
        shock = size - MEAN_ABSOLUTE_NORMAL;
        for (int i = 0; i < ALPHAS.length; i++) {
            double gain = TREND_LEARNING_RATES[i] * step;
            ofDirection[i] += gain * trends[i] - LEAK * ofDirection[i];
            ofStrength[i] += gain * strength(i) + LEAK * (STRENGTH_PRIOR - ofStrength[i]);
            double trend = (1 - ALPHAS[i]) * trends[i] + UNIT_VARIANCE_GAINS[i] * move;
            trends[i] = Math.abs(trend) < MOST_TREND ? trend : Math.copySign(MOST_TREND, trend);
        }
    }

    @Override
    public void exchange(State state) {
        state.exchange(trends);
        state.exchange(ofDirection);
        state.exchange(ofStrength);
        shock = state.exchange(shock);
        ofShock = state.exchange(ofShock);
        constant = state.exchange(constant);
    }

    private double scoreOfTrend(int index) {
        return ofDirection[index] * trends[index] + ofStrength[index] * strength(index);
    }

    private double strength(int index) {
        return Math.abs(trends[index]) - MEAN_ABSOLUTE_NORMAL;
    }

    private static double factor(double score) {
        return score + Math.sqrt(1 + score * score);
    }
}
