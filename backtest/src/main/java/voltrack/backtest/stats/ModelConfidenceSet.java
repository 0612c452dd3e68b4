package voltrack.backtest.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/**
 * The Model Confidence Set of Hansen, Lunde and Nason (2011), by their range statistic and a circular block bootstrap.
 *
 * <p>The model with the largest studentized loss against any other is removed, again and again. A model's p-value is
 * the largest p-value of the tests up to its removal: it is in the 90% set if that is at least 0.1. Models with
 * identical losses count as one, and share a p-value.
 *
 * @param replications the number of bootstrap samples
 * @param seed fixes the samples, which depend on nothing else but the number of periods and the horizon
 * @param corrected whether to allow for the bias and noise of the bootstrap's variances, without which good models are
 *     removed too often; false gives the test as published, and as arch has it
 */
public record ModelConfidenceSet(int replications, long seed, boolean corrected) {
    private static final int REPLICATIONS = 1000;

    public ModelConfidenceSet {
        if (replications < 1) {
            throw new IllegalArgumentException("replications must be at least 1, got " + replications);
        }
    }

    /** With 1,000 samples, and corrected. */
    public ModelConfidenceSet(long seed) {
        this(REPLICATIONS, seed, true);
    }

    /** The square root of the number of periods or, if longer, four horizons; but no more than a quarter of them. */
    private static int blockLength(int periods, int horizon) {
        return (int) Math.max(1, Math.min(periods / 4, Math.max((long) Math.sqrt(periods), 4L * horizon)));
    }

    /**
     * Each model's p-value, from {@code losses[model][period]} of forecasts made each period over {@code horizon}
     * periods. A model with a loss that is not finite gets 0.
     *
     * @throws IllegalArgumentException if there is no model, or under two periods
     */
    public double[] pValues(double[][] losses, int horizon) {
        double[] pValues = new double[losses.length];
        if (losses.length == 0 || losses[0].length < 2) {
            throw new IllegalArgumentException(
                    "need losses[model][period] with at least one model and two periods, got " + losses.length + " by "
                            + (losses.length == 0 ? 0 : losses[0].length));
        }
        List<double[]> distinct = new ArrayList<>();
        int[] group = new int[losses.length];
        for (int i = 0; i < losses.length; i++) {
            if (losses[i].length != losses[0].length) {
                throw new IllegalArgumentException(
                        "need losses of equal length, got " + losses[0].length + " and " + losses[i].length);
            }
            group[i] = Double.isFinite(Sums.mean(losses[i])) ? groupOf(losses[i], distinct) : -1;
        }
        double[] means = distinct.stream().mapToDouble(Sums::mean).toArray();
        DoubleUnaryOperator correction =
                corrected ? correction(losses[0].length, horizon) : DoubleUnaryOperator.identity();
        double[] ofGroups = distinct.size() < 2
                ? new double[] {1}
                : eliminate(means, resampledErrors(distinct, means, horizon), correction);
        Arrays.setAll(pValues, i -> group[i] < 0 ? 0 : ofGroups[group[i]]);
        return pValues;
    }

    /**
     * Puts a statistic on the scale of the bootstrap's, which treats its variance as known. That variance is Bartlett's
     * estimate over the block length {@code l}. It falls short by the share {@code l / n}, since it is taken about the
     * sample's mean, and by the share of pairs of overlapping periods that the ends of blocks cut. It also has only
     * {@code 1.5 n / l} degrees of freedom, so the statistic is Student's t, which Wallace's (1959) formula turns into
     * the normal deviate with the same tail.
     */
    private static DoubleUnaryOperator correction(int periods, int horizon) {
        double length = blockLength(periods, horizon);
        double overlap = Math.min(horizon, length);
        double kept = (1 - length / periods) * (1 - (overlap - 1 / overlap) / (3 * length));
        double degrees = 1.5 * periods / length;
        return t ->
                (8 * degrees + 1) / (8 * degrees + 3) * Math.sqrt(degrees * StrictMath.log1p(kept * t * t / degrees));
    }

    private static int groupOf(double[] losses, List<double[]> distinct) {
        double rounding = DieboldMariano.ROUNDING * Math.sqrt(Sums.ofProducts(losses, losses) / losses.length);
        for (int group = 0; group < distinct.size(); group++) {
            double[] other = distinct.get(group);
            int t = 0;
            while (t < losses.length && Math.abs(losses[t] - other[t]) <= Math.min(rounding, Double.MAX_VALUE)) {
                t++;
            }
            if (t == losses.length) {
                return group;
            }
        }
        distinct.add(losses);
        return distinct.size() - 1;
    }

    /** For each model and sample, the sample's mean loss less the model's. */
    private double[][] resampledErrors(List<double[]> losses, double[] means, int horizon) {
        int n = losses.get(0).length;
        int length = blockLength(n, horizon);
        int wholeBlocks = n / length;
        double[][] prefixes = new double[means.length][];
        double[][] blocks = new double[means.length][];
        for (int i = 0; i < means.length; i++) {
            prefixes[i] = circularPrefixSums(losses.get(i), means[i], length);
            blocks[i] = blockSums(prefixes[i], n, length);
        }
        double[][] errors = new double[means.length][replications];
        SplittableRandom random = new SplittableRandom(seed);
        int[] starts = new int[wholeBlocks + 2];
        for (int sample = 0; sample < replications; sample++) {
            drawStarts(random, n, starts);
            int last = starts[wholeBlocks];
            for (int i = 0; i < means.length; i++) {
                double remainder = prefixes[i][last + n % length] - prefixes[i][last];
                errors[i][sample] = (sumAt(blocks[i], starts, wholeBlocks) + remainder) / n;
            }
        }
        return errors;
    }

    private static double[] circularPrefixSums(double[] losses, double mean, int overhang) {
        int n = losses.length;
        double[] prefix = new double[n + overhang + 1];
        double sum = 0;
        for (int t = 0; t < n + overhang; t++) {
            sum += losses[t < n ? t : t - n] - mean;
            prefix[t + 1] = sum;
        }
        return prefix;
    }

    private static double[] blockSums(double[] prefix, int n, int length) {
        double[] sums = new double[n];
        for (int t = 0; t < n; t++) {
            sums[t] = prefix[t + length] - prefix[t];
        }
        return sums;
    }

    /** Two starts from each draw, by scaling its halves: no division, and a bias of only n / 2^32. */
    private static void drawStarts(SplittableRandom random, int n, int[] starts) {
        for (int k = 0; k + 1 < starts.length; k += 2) {
            long bits = random.nextLong();
            starts[k] = (int) (((bits >>> 32) * n) >>> 32);
            starts[k + 1] = (int) (((bits & 0xFFFFFFFFL) * n) >>> 32);
        }
    }

    private static double sumAt(double[] values, int[] indexes, int count) {
        double even = 0;
        double odd = 0;
        for (int k = 1; k < count; k += 2) {
            even += values[indexes[k - 1]];
            odd += values[indexes[k]];
        }
        return even + odd + (count % 2 == 0 ? 0 : values[indexes[count - 1]]);
    }

    /**
     * The order of removal depends only on the studentized differences. Putting the models back in reverse then needs
     * each pair's samples once, rather than once per removal.
     */
    private double[] eliminate(double[] means, double[][] errors, DoubleUnaryOperator correction) {
        double[][] precisions = precisions(errors);
        List<Integer> order = new ArrayList<>();
        double[] statistics = new double[means.length];
        boolean[] removed = new boolean[means.length];
        while (order.size() < means.length) {
            int worst = -1;
            double largest = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < means.length; i++) {
                for (int j = 0; j < means.length && !removed[i]; j++) {
                    double statistic = (means[i] - means[j]) * precisions[i][j];
                    if (!removed[j] && statistic > largest) {
                        largest = statistic;
                        worst = i;
                    }
                }
            }
            statistics[worst] = largest;
            removed[worst] = true;
            order.add(worst);
        }
        double[] pValues = new double[means.length];
        double[] ranges = new double[replications];
        for (int k = means.length - 1; k >= 0; k--) {
            int model = order.get(k);
            for (int other : order.subList(k + 1, means.length)) {
                widen(ranges, errors[model], errors[other], precisions[model][other]);
            }
            pValues[model] = shareAtLeast(ranges, correction.applyAsDouble(statistics[model]));
        }
        for (int k = 1; k < means.length; k++) {
            pValues[order.get(k)] = Math.max(pValues[order.get(k)], pValues[order.get(k - 1)]);
        }
        return pValues;
    }

    /** One over the standard error of each pair's mean difference; large but finite where that is constant. */
    private double[][] precisions(double[][] errors) {
        double[][] precisions = new double[errors.length][errors.length];
        double[] differences = new double[replications];
        for (int i = 0; i < errors.length; i++) {
            for (int j = 0; j < i; j++) {
                for (int sample = 0; sample < replications; sample++) {
                    differences[sample] = errors[i][sample] - errors[j][sample];
                }
                double variance = Sums.ofProducts(differences, differences) / replications;
                precisions[i][j] = 1 / Math.sqrt(Math.max(variance, Double.MIN_NORMAL));
                precisions[j][i] = precisions[i][j];
            }
        }
        return precisions;
    }

    private static void widen(double[] ranges, double[] first, double[] second, double precision) {
        for (int sample = 0; sample < ranges.length; sample++) {
            ranges[sample] = Math.max(ranges[sample], Math.abs(first[sample] - second[sample]) * precision);
        }
    }

    private static double shareAtLeast(double[] values, double threshold) {
        int count = 0;
        for (double value : values) {
            count += value >= threshold ? 1 : 0;
        }
        return (double) count / values.length;
    }
}
