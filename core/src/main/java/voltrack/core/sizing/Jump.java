package voltrack.core.sizing;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import voltrack.core.series.Returns;

/**
 * A lasting change of variance that is too abrupt to be drift. By Bernardi's Theorem 3.5 no alpha has a useful bound
 * unless the steps of the variance are bounded, so the bound says nothing about the weeks after a jump.
 *
 * @param index the first return at the new level
 * @param ratio the typical variance of the 60 periods from then on, over that of the 60 before: 0 where the
 *     price stops moving, and infinite where it starts
 */
public record Jump(int index, double ratio) {
    private static final int BLOCK = 60;
    private static final double LEAST_RATIO = 5;
    private static final double LEAST_DEVIATIONS = 4;
    private static final double NORMAL_MEDIAN_ABSOLUTE = 0.6745;
    // Keeps the ratio finite beside a block of zeros.
    private static final double FLOOR = 0.01;

    /**
     * The jumps of a series, oldest first: where the variance changes at least fivefold between adjacent blocks of 60
     * periods, and by four robust standard deviations of such changes in this series. Levels are compared through the
     * mean of {@code sqrt |r|}, which a lone outlier barely moves.
     */
    public static List<Jump> find(Returns returns) {
        int n = returns.size();
        double[] sums = new double[n + 1];
        for (int t = 0; t < n; t++) {
            sums[t + 1] = sums[t] + Math.sqrt(Math.sqrt(returns.realizedVariance(t)));
        }
        if (n < 2 * BLOCK || sums[n] == 0) {
            return List.of();
        }
        double[] sizes = new double[n - 2 * BLOCK + 1];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.abs(Math.log(ratioAt(sums, BLOCK + i)));
        }
        double deviation = new Median().evaluate(sizes) / NORMAL_MEDIAN_ABSOLUTE;
        double threshold = Math.max(Math.log(LEAST_RATIO), LEAST_DEVIATIONS * deviation);

        List<Jump> jumps = new ArrayList<>();
        for (int i = 0; i < sizes.length; i++) {
            if (sizes[i] > threshold && isPeak(sizes, i)) {
                jumps.add(at(sums, BLOCK + i));
            }
        }
        return List.copyOf(jumps);
    }

    /** Beside a block of zeros, the floored ratio would be a figure that the data do not hold. */
    private static Jump at(double[] sums, int index) {
        if (sums[index + BLOCK] - sums[index] <= floor(sums)) {
            return new Jump(index, 0);
        }
        boolean wasStill = sums[index] - sums[index - BLOCK] <= floor(sums);
        return new Jump(index, wasStill ? Double.POSITIVE_INFINITY : ratioAt(sums, index));
    }

    private static double floor(double[] sums) {
        return FLOOR * BLOCK * sums[sums.length - 1] / (sums.length - 1);
    }

    private static double ratioAt(double[] sums, int index) {
        double floor = floor(sums);
        double later = Math.max(floor, sums[index + BLOCK] - sums[index]);
        double earlier = Math.max(floor, sums[index] - sums[index - BLOCK]);
        double squared = later / earlier * (later / earlier);
        return squared * squared;
    }

    /** Whether nothing within a block is larger. Of equals, the first counts. */
    private static boolean isPeak(double[] sizes, int at) {
        for (int i = Math.max(0, at - BLOCK + 1); i < Math.min(sizes.length, at + BLOCK); i++) {
            if (i < at ? sizes[i] >= sizes[at] : sizes[i] > sizes[at]) {
                return false;
            }
        }
        return true;
    }
}
