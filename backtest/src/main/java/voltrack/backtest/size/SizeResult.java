package voltrack.backtest.size;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import voltrack.backtest.result.Unscored;

/**
 * The outcome of a {@link SizeStudy}.
 *
 * @param series the advice for each series, in input order; at least one
 * @param pool present for two or more series with the same bar size
 * @param skipped the series that were too short, empty or constant
 * @param notes a line, after its series' name, for each shortened window or history, and for collapsed forecasts
 */
public record SizeResult(List<Advice> series, Optional<Pool> pool, List<Unscored> skipped, List<String> notes) {
    public SizeResult {
        series = List.copyOf(series);
        skipped = List.copyOf(skipped);
        notes = List.copyOf(notes);
    }

    /** The advice for each series, and then the pool's. */
    public List<Advice> all() {
        return Stream.concat(series.stream(), pool.stream().map(Pool::advice)).toList();
    }

    /** The advice that speaks for the whole input, if any does: the pool's, or a single series'. */
    public Optional<Advice> headline() {
        return series.size() == 1 ? Optional.of(series.get(0)) : pool.map(Pool::advice);
    }
}
