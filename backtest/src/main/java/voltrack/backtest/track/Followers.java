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

/** The followers of a run by name, each taken up where an earlier run left it. */
final class Followers {
    /** The name of a lone series that has only its file's name, which may change from run to run. */
    static final String UNNAMED = "";

    private static final int MOST = 100_000;

    private final Estimator estimator;
    private final @Nullable RowStream stream;
    private final Map<String, SavedFollower> saved;
    private final Map<String, Follower> running = new LinkedHashMap<>();

    /** @param stream gives each series' returns; null where the numbers are taken as written */
    Followers(Estimator estimator, Map<String, SavedFollower> saved, @Nullable RowStream stream) {
        this.stream = stream;
        this.estimator = estimator;
        this.saved = saved;
    }

    /** The followers of a wide row, from left to right. A series that the state does not have starts afresh. */
    List<Follower> ofColumns(List<String> series) {
        List<String> names = estimator.joint() ? List.of(String.join(", ", series)) : series;
        if (series.size() == 1 && saved.size() == 1 && (series.contains(UNNAMED) || saved.containsKey(UNNAMED))) {
            names = List.copyOf(saved.keySet());
        }
        if (!saved.isEmpty() && names.stream().noneMatch(saved::containsKey)) {
            throw new UsageException("the state is for other series, such as '"
                    + saved.keySet().iterator().next() + "'; send the same header, or use another --state");
        }
        List<Follower> followers = new ArrayList<>();
        for (String name : names) {
            if (running.containsKey(name)) {
                throw new UsageException("two columns are named '" + name + "'");
            }
            followers.add(named(name, followers.size(), series.size() / names.size()));
        }
        return followers;
    }

    /** The follower of {@code series} columns from the {@code first}, which in a long file is always 0. */
    Follower named(String name, int first, int series) {
        Follower follower = running.get(name);
        if (follower == null) {
            if (running.size() == MOST) {
                throw new UsageException("track follows at most " + MOST + " series; choose some with --series");
            }
            List<SeriesFeed> feeds = new ArrayList<>();
            for (int i = first; stream != null && i < first + series; i++) {
                feeds.add(stream.feed(i, stream.isLong() ? name : stream.name(i)));
            }
            follower = new Follower(() -> estimator.start().apply(series), series, feeds);
            SavedFollower fields = saved.get(name);
            if (fields != null) {
                resume(follower, fields);
            }
            running.put(name, follower);
        }
        return follower;
    }

    private static void resume(Follower follower, SavedFollower fields) {
        try {
            follower.resume(fields);
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage() + " for this input and estimator; use another --state", e);
        }
    }

    /** Every follower's fields, including those of series that this run has not met. */
    Map<String, SavedFollower> save() {
        Map<String, SavedFollower> all = new LinkedHashMap<>(saved);
        running.forEach((name, follower) -> all.put(name, follower.save()));
        return all;
    }

    /** The doubts on every series since the last call. */
    List<Doubt> drainDoubts(boolean ended) {
        List<Doubt> doubts = new ArrayList<>();
        running.values().forEach(follower -> follower.feeds.forEach(feed -> doubts.addAll(feed.drainDoubts(ended))));
        return doubts;
    }
}
