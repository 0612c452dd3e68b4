package voltrack.backtest.job;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import voltrack.core.model.BlockFitter;
import voltrack.core.model.Bookmark;
import voltrack.core.model.Fit;
import voltrack.core.model.FittedModel;
import voltrack.core.model.Forecaster;
import voltrack.core.model.Schedule;
import voltrack.core.series.Returns;

/** A model for one walk through one series, which takes up its fitting where an earlier walk left off. */
final class Resumed implements FittedModel, BlockFitter {
    /** The earlier walk's fits, from the first. */
    final List<Fit> known = new ArrayList<>();

    /** Before the walk, where the earlier one left off; after it, where this one did. */
    volatile Bookmark bookmark = Bookmark.NONE;

    private final FittedModel model;
    private final BlockFitter fitter;

    /** The model must be a {@link BlockFitter}. */
    Resumed(FittedModel model) {
        this.model = model;
        fitter = (BlockFitter) model;
    }

    @Override
    public int reusable(Schedule schedule, int count) {
        return count == bookmark.fits() ? count : fitter.reusable(schedule, count);
    }

    @Override
    public void fitBlocks(Returns returns, Schedule schedule, IntSupplier blocks, Fit[] fits) {
        Bookmark from = bookmark;
        fitter.fitBlocks(
                returns,
                schedule,
                blocks,
                fits,
                from.fits() == known.size() ? from : Bookmark.NONE,
                to -> bookmark = to);
    }

    @Override
    public int blockLength(Schedule schedule) {
        return fitter.blockLength(schedule);
    }

    @Override
    public List<String> parameterNames() {
        return model.parameterNames();
    }

    @Override
    public Fit fit(Returns window) {
        return model.fit(window);
    }

    @Override
    public Forecaster forecaster(Fit fit, Returns window) {
        return model.forecaster(fit, window);
    }
}
