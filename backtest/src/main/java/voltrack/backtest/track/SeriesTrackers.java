package voltrack.backtest.track;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.UsageException;
import voltrack.core.stream.Estimator;
import voltrack.data.RowStream;
import voltrack.data.SeriesFeed;
import voltrack.data.result.Doubt;

/** The trackers of a run by name, each taken up where an earlier run left it. */
final class SeriesTrackers {
    /** The name of a lone series that has only its file's name, which may change from run to run. */
    static final String UNNAMED = "";

    private static final int MOST = 100_000;

    private final Estimator estimator;
    private final @Nullable RowStream stream;
    private final Map<String, SavedTracker> saved;
    private final Map<String, SeriesTracker> running = new LinkedHashMap<>();

    /** @param stream gives each series' returns; null where the numbers are taken as written */
    SeriesTrackers(Estimator estimator, Map<String, SavedTracker> saved, @Nullable RowStream stream) {
        this.stream = stream;
        this.estimator = estimator;
        this.saved = saved;
    }

    /** The trackers of a wide row, from left to right. A series that the state does not have starts afresh. */
    List<SeriesTracker> ofColumns(List<String> series) {
        List<String> names = estimator.joint() ? List.of(String.join(", ", series)) : series;
        if (series.size() == 1 && saved.size() == 1 && (series.contains(UNNAMED) || saved.containsKey(UNNAMED))) {
            names = List.copyOf(saved.keySet());
        }
        if (!saved.isEmpty() && names.stream().noneMatch(saved::containsKey)) {
            throw new UsageException("the state is for other series, such as '"
                    + saved.keySet().iterator().next() + "'; send the same header, or use another --state");
        }
        List<SeriesTracker> trackers = new ArrayList<>();
        for (String name : names) {
            if (running.containsKey(name)) {
                throw new UsageException("two columns are named '" + name + "'");
            }
            trackers.add(named(name, trackers.size(), series.size() / names.size()));
        }
        return trackers;
    }

    /** The tracker of {@code series} columns from the {@code first}, which in a long file is always 0. */
    SeriesTracker named(String name, int first, int series) {
        SeriesTracker tracker = running.get(name);
        if (tracker == null) {
            if (running.size() == MOST) {
                throw new UsageException("track follows at most " + MOST + " series; choose some with --series");
            }
            List<SeriesFeed> feeds = new ArrayList<>();
            for (int i = first; stream != null && i < first + series; i++) {
                feeds.add(stream.feed(i, stream.isLong() ? name : stream.name(i)));
            }
            tracker = new SeriesTracker(() -> estimator.start().apply(series), series, feeds);
            SavedTracker fields = saved.get(name);
            if (fields != null) {
                resume(tracker, fields);
            }
            running.put(name, tracker);
        }
        return tracker;
    }

    private static void resume(SeriesTracker tracker, SavedTracker fields) {
        try {
            tracker.resume(fields);
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage() + " for this input and estimator; use another --state", e);
        }
    }

    /** Every tracker's fields, including those of series that this run has not met. */
    Map<String, SavedTracker> save() {
        Map<String, SavedTracker> all = new LinkedHashMap<>(saved);
        running.forEach((name, tracker) -> all.put(name, tracker.save()));
        return all;
    }

    /** The doubts on every series since the last call. */
    List<Doubt> drainDoubts(boolean ended) {
        List<Doubt> doubts = new ArrayList<>();
        running.values().forEach(tracker -> tracker.feeds.forEach(feed -> doubts.addAll(feed.drainDoubts(ended))));
        return doubts;
    }
}
