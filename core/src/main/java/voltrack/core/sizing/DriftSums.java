package voltrack.core.sizing;

import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackingBound;

/** The sums behind a {@link Sizing}, for each block length on the ladder 4, 6, 8, 12, 16, ... They add across series. */
final class DriftSums implements Resumable {
    /** The number of block lengths. The longest is 12,288 periods. */
    static final int RUNGS = 24;

    /** The theorem allows 1, which would forecast with the last observation alone. */
    static final double MOST_ALPHA = 0.9;

    private static final double MEMORIES_PER_BLOCK = 2;
    private static final double TYPICAL_ALPHA = 0.04;
    private static final double PRIOR_RETURNS_PER_NOISE = 500;
    private static final double GAUSSIAN_NOISE = 2;
    private static final double LEAST_PAIRS = 8;

    private final double[] pairs = new double[RUNGS];
    private final double[] squaredChange = new double[RUNGS];
    private final double[] changeNoise = new double[RUNGS];
    private double returns;

    void addReturn() {
        returns++;
    }

    /** Adds two adjacent blocks, given their sums and the squared differences between their consecutive days. */
    void addPair(int rung, double earlier, double later, double squaredDifferences) {
        double scale = 2 / (earlier + later);
        if (scale < 1e100) {
            double change = (later - earlier) * scale;
            pairs[rung]++;
            squaredChange[rung] += change * change;
            changeNoise[rung] += squaredDifferences * scale * scale;
        }
    }

    /** Adds a multiple of other sums. */
    void add(DriftSums other, double multiple) {
        for (int rung = 0; rung < RUNGS; rung++) {
            pairs[rung] += multiple * other.pairs[rung];
            squaredChange[rung] += multiple * other.squaredChange[rung];
            changeNoise[rung] += multiple * other.changeNoise[rung];
        }
        returns += multiple * other.returns;
    }

    /** Climbs the ladder until a block spans two memories of the alpha that it measures, then interpolates. */
    Sizing sizing() {
        double block = 0;
        double noise = GAUSSIAN_NOISE;
        double alpha = TYPICAL_ALPHA;
        for (int rung = 0; rung < RUNGS && pairs[rung] >= LEAST_PAIRS; rung++) {
            double nextBlock = blockLength(rung);
            double nextNoise = Math.max(0, changeNoise[rung]) / pairs[rung] * nextBlock / 2;
            double nextAlpha = new TrackingBound(nextNoise, drift(rung)).optimalAlpha();
            double memories = nextAlpha * nextBlock;
            if (memories >= MEMORIES_PER_BLOCK && rung > 0) {
                double share = (MEMORIES_PER_BLOCK - alpha * block) / (memories - alpha * block);
                block += share * (nextBlock - block);
                return shrunk(MEMORIES_PER_BLOCK / block, noise + share * (nextNoise - noise), block);
            }
            block = nextBlock;
            noise = nextNoise;
            alpha = nextAlpha;
            if (memories >= MEMORIES_PER_BLOCK) {
                break;
            }
        }
        return block == 0 ? new Sizing(new LearningRate(alpha), alpha, noise, block) : shrunk(alpha, noise, block);
    }

    /** K as measured on the shortest blocks of at least this length. NaN where there is no pair of them. */
    double driftOver(double periods) {
        int rung = 0;
        while (blockLength(rung) < periods) {
            rung++;
        }
        return pairs[rung] > 0 ? drift(rung) : Double.NaN;
    }

    @Override
    public void exchange(State state) {
        state.exchange(pairs);
        state.exchange(squaredChange);
        state.exchange(changeNoise);
        returns = state.exchange(returns);
    }

    private double drift(int rung) {
        return Math.sqrt(Math.max(0, squaredChange[rung] - changeNoise[rung]) / pairs[rung]) / blockLength(rung);
    }

    private static int blockLength(int rung) {
        return (2 + rung % 2) * (2 << (rung / 2));
    }

    private Sizing shrunk(double alpha, double noise, double block) {
        // No history can call for a longer memory than the running mean's.
        double measured = Math.min(Math.max(alpha, 1 / returns), MOST_ALPHA);
        double trust = returns / (returns + PRIOR_RETURNS_PER_NOISE * noise);
        double recommended = TYPICAL_ALPHA * StrictMath.pow(measured / TYPICAL_ALPHA, trust);
        return new Sizing(new LearningRate(recommended), measured, noise, block);
    }
}
