package voltrack.backtest.walk;

import java.util.List;
import voltrack.core.model.BlockFitter;
import voltrack.core.model.Bookmark;
import voltrack.core.model.Fit;
import voltrack.core.model.Schedule;

/**
 * The fits of a walk, from the first, which a later walk over the same leading returns need not make again.
 *
 * @param fits those of one model and schedule
 * @param bookmark where the fitter left off, if that was in the middle of a block
 */
public record KnownFits(List<Fit> fits, Bookmark bookmark) {
    /** No fits. */
    public static final KnownFits NONE = new KnownFits(List.of(), Bookmark.NONE);

    /** How many of them a fitter can go on from. */
    public int reusable(BlockFitter fitter, Schedule schedule) {
        return fits.size() == bookmark.fits() ? fits.size() : fitter.reusable(schedule, fits.size());
    }

    /** No more than the first {@code count}. */
    KnownFits upTo(int count) {
        return count >= fits.size() ? this : new KnownFits(fits.subList(0, count), Bookmark.NONE);
    }
}
