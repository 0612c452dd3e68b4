package voltrack.core.model;

import java.util.List;
import voltrack.core.spec.Internal;

/**
 * Where a {@link BlockFitter} left off in mid-block, so that a later run on a longer series can go on from there and
 * get the same bits as one that never stopped.
 *
 * @param fits the number of fits made, from the start of the schedule
 * @param state what the last of them hands to the next, in the fitter's own terms
 */
@Internal
public record Bookmark(int fits, List<Double> state) {
    /** At the start of the schedule. */
    public static final Bookmark NONE = new Bookmark(0, List.of());

    public Bookmark {
        state = List.copyOf(state);
    }
}
