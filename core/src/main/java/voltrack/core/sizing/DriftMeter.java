package voltrack.core.sizing;

import voltrack.core.internal.Observations;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.series.Returns;

/**
 * Fills {@link DriftSums} as observations arrive, in amortized constant time and constant memory.
 *
 * <p>Level {@code k} of a pyramid keeps its last six pieces of {@code 2^(k+1)} periods. Each new piece ends a pair of
 * blocks of two pieces and a pair of blocks of three, and every second one makes a piece of the level above.
 */
final class DriftMeter implements Resumable {
    private static final int LEVELS = DriftSums.RUNGS / 2;
    private static final int RING = 8;

    private final DriftSums sums = new DriftSums();
    private final double[] totals = new double[LEVELS * RING];
    private final double[] squaredDifferences = new double[LEVELS * RING];
    private long count;
    private long zerosInRow;
    private double previous;

    /** The sums so far, which later observations go on changing. */
    DriftSums sums() {
        return sums;
    }

    void observe(Returns returns) {
        for (int t = 0; t < returns.size(); t++) {
            observe(returns.realizedVariance(t));
        }
    }

    /**
     * Takes a squared return or a realized variance. Zeros wait until their run ends. A long run is a stale price, which
     * would read as the steepest drift, and is left out.
     */
    void observe(double variance) {
        if (Observations.isZero(variance)) {
            zerosInRow++;
            return;
        }
        for (int i = 0; zerosInRow <= Observations.USUAL_ZEROS && i < zerosInRow; i++) {
            add(0);
        }
        zerosInRow = 0;
        add(Observations.capped(variance));
    }

    private void add(double value) {
        sums.addReturn();
        if ((++count & 1) == 1) {
            previous = value;
            return;
        }
        double total = previous + value;
        double squared = (value - previous) * (value - previous);
        long piece = count >> 1;
        for (int level = 0; level < LEVELS; level++, piece >>= 1) {
            totals[slot(level, piece)] = total;
            squaredDifferences[slot(level, piece)] = squared;
            addPair(level, piece, 2);
            addPair(level, piece, 3);
            if ((piece & 1) == 1) {
                return;
            }
            total += totals[slot(level, piece - 1)];
            squared += squaredDifferences[slot(level, piece - 1)];
        }
    }

    @Override
    public void exchange(State state) {
        sums.exchange(state);
        state.exchange(totals);
        state.exchange(squaredDifferences);
        count = state.exchange(count);
        zerosInRow = state.exchange(zerosInRow);
        previous = state.exchange(previous);
    }

    private void addPair(int level, long newest, int piecesPerBlock) {
        if (newest < 2L * piecesPerBlock) {
            return;
        }
        double earlier = 0;
        double later = 0;
        double squared = 0;
        for (int back = 0; back < piecesPerBlock; back++) {
            int inLater = slot(level, newest - back);
            int inEarlier = slot(level, newest - back - piecesPerBlock);
            later += totals[inLater];
            earlier += totals[inEarlier];
            squared += squaredDifferences[inLater] + squaredDifferences[inEarlier];
        }
        sums.addPair(2 * level + piecesPerBlock - 2, earlier, later, squared);
    }

    private static int slot(int level, long piece) {
        return level * RING + ((int) piece & (RING - 1));
    }
}
