package voltrack.core.model;

import java.util.function.Consumer;
import java.util.function.IntSupplier;
import voltrack.core.series.Returns;
import voltrack.core.spec.Internal;

/**
 * A fitted model that can do a whole schedule faster than one window at a time.
 *
 * <p>Refits are grouped into blocks, counted from the first. A fit may draw on the earlier fits of its own block and
 * on nothing else, so it is the same whichever thread takes the block and whatever follows its window.
 */
@Internal
public interface BlockFitter {
    /** Text that differs between any two models whose fits may differ; empty if there is none, and so no fit is stored. */
    default String definition() {
        return "";
    }

    /** The number of refits in a block. */
    int blockLength(Schedule schedule);

    /** How many of the first {@code count} fits of a schedule, from an earlier run, need not be made again. */
    default int reusable(Schedule schedule, int count) {
        return count - count % blockLength(schedule);
    }

    /**
     * Takes block numbers from {@code blocks} until one lies past the end of {@code fits}, and stores the fits of
     * each. Threads may share the supplier and the array.
     */
    void fitBlocks(Returns returns, Schedule schedule, IntSupplier blocks, Fit[] fits);

    /**
     * The same, but skips the fits before {@code from}, and tells {@code to} if the schedule ends in mid-block. A
     * fitter that never does so is never given a bookmark to go on from.
     */
    default void fitBlocks(
            Returns returns, Schedule schedule, IntSupplier blocks, Fit[] fits, Bookmark from, Consumer<Bookmark> to) {
        fitBlocks(returns, schedule, blocks, fits);
    }
}
