package voltrack.core.covariance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The assets that a recursion holds, as they come and go.
 *
 * <p>It starts with the founders: those alive whose history is long beside the longest. Any other asset
 * enters by a {@link Newcomer}'s regression, which is done again each time its history has tripled while it is short.
 */
final class Roster {
    private static final int SETTLED_RETURNS = 150;

    private int[] assets;

    /** By asset, the number of rows at which it enters afresh. */
    private final int[] due;

    /** For a recursion, which makes up for gaps as it goes: its founders need half the longest history. */
    Roster(Panel history) {
        this(history, 0, 0.5);
    }

    /** With founders that have {@code coverage} times as many returns as any asset, in the rows from {@code from} on. */
    Roster(Panel history, int from, double coverage) {
        due = new int[history.names().size()];
        int[] alive = history.alive();
        int[] counts = new int[alive.length];
        for (int row = from; row < history.rows(); row++) {
            for (int i = 0; i < alive.length; i++) {
                counts[i] += Double.isNaN(history.logReturn(row, alive[i])) ? 0 : 1;
            }
        }
        int longest = Arrays.stream(counts).max().orElse(0);
        assets = IntStream.range(0, alive.length)
                .filter(i -> counts[i] >= coverage * longest)
                .map(i -> alive[i])
                .toArray();
    }

    /** The assets held, in increasing order. The caller must not change the array. */
    int[] assets() {
        return assets;
    }

    /** Moves on to the assets alive in {@code past}. Null if nothing changes. */
    @Nullable
    Change advance(Panel past) {
        int[] alive = past.alive();
        boolean same = Arrays.equals(alive, assets);
        for (int asset : alive) {
            same &= due[asset] != past.rows();
        }
        if (same) {
            return null;
        }
        int[] sources = new int[alive.length];
        boolean[] placed = new boolean[alive.length];
        for (int i = 0; i < alive.length; i++) {
            sources[i] = due[alive[i]] == past.rows() ? -1 : Arrays.binarySearch(assets, alive[i]);
            placed[i] = sources[i] >= 0;
        }
        Newcomer[] newcomers =
                new Newcomer[(int) Arrays.stream(sources).filter(s -> s < 0).count()];
        for (int i = 0, next = 0; i < alive.length; i++) {
            if (!placed[i]) {
                Newcomer newcomer = new Newcomer(past, alive, i, placed);
                due[alive[i]] = newcomer.returns() < SETTLED_RETURNS ? past.rows() + 2 * newcomer.returns() : 0;
                newcomers[next++] = newcomer;
                placed[i] = true;
            }
        }
        assets = alive;
        return new Change(sources, newcomers);
    }

    /** Carries a matrix from one set of assets to the next, leaving the entries of those that stay as they are. */
    static final class Change {
        private final int[] sources;
        private final Newcomer[] newcomers;

        private Change(int[] sources, Newcomer[] newcomers) {
            this.sources = sources;
            this.newcomers = newcomers;
        }

        /** For a covariance of returns. */
        Symmetric covariance(Symmetric before) {
            return carry(before, false);
        }

        /** For a covariance of standardized returns. */
        Symmetric correlation(Symmetric before) {
            return carry(before, true);
        }

        private Symmetric carry(Symmetric before, boolean standardized) {
            Symmetric after = new Symmetric(sources.length);
            for (int j = 0; j < sources.length; j++) {
                for (int i = j; i < sources.length && sources[j] >= 0; i++) {
                    after.set(i, j, sources[i] < 0 ? 0 : before.get(sources[i], sources[j]));
                }
            }
            for (Newcomer newcomer : newcomers) {
                newcomer.enter(after, standardized ? 1 : newcomer.variance());
            }
            return after;
        }
    }
}
