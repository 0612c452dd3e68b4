package voltrack.data.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import voltrack.core.series.Timeline.Resolution;
import voltrack.data.result.Finding;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.Finding.Weight;

/** Collects one series' findings. Past a few of a sort, the rest are only counted. */
public final class SeriesFindings {
    private static final int MOST_OF_A_SORT = 10;

    private record Sort(Kind kind, Weight weight) {}

    private static final class Tally {
        int count;
        long lastStamp;
    }

    /** It turns from days to times if a stream's stamps do. */
    public Resolution resolution;

    private final List<Finding> found = new ArrayList<>();
    private final Map<Sort, Tally> tallies = new LinkedHashMap<>();

    public SeriesFindings(Resolution resolution) {
        this.resolution = resolution;
    }

    /** Adds a finding that flags the series' forecasts. */
    public void flag(Kind kind, long stamp, Supplier<String> message) {
        add(kind, Weight.FLAGGED, stamp, message);
    }

    public void add(Kind kind, Weight weight, long stamp, Supplier<String> message) {
        Tally tally = tallies.computeIfAbsent(new Sort(kind, weight), sort -> new Tally());
        tally.lastStamp = stamp;
        if (++tally.count <= mostListed(kind)) {
            found.add(new Finding(kind, weight, label(stamp), message.get()));
        }
    }

    /** Adds a finding on the series as a whole. */
    public void add(Kind kind, Weight weight, String message) {
        found.add(new Finding(kind, weight, "", message));
    }

    /** Records that of two rows for one time, that with nearly all the volume was taken. */
    public void flagOddLot(long stamp, long marketLine, long otherLine) {
        flag(
                Kind.DROPPED,
                stamp,
                () -> "line " + otherLine + " was left out, since line " + marketLine
                        + " has the same time and nearly all the volume");
    }

    /** Where each instance says the same, the first will do. */
    private static int mostListed(Kind kind) {
        return kind == Kind.CLOSED || kind == Kind.NO_PROXY ? 1 : MOST_OF_A_SORT;
    }

    /** Takes back the last finding, if it is a suspicion about the move at {@code stamp} that a later row has answered. */
    public void withdraw(long stamp) {
        Finding last = found.isEmpty() ? null : found.get(found.size() - 1);
        if (last != null
                && last.time().equals(label(stamp))
                && (last.kind() == Kind.LIKELY_SPLIT || last.kind() == Kind.OUTLIER)) {
            found.remove(found.size() - 1);
            Objects.requireNonNull(tallies.get(new Sort(last.kind(), last.weight()))).count--;
        }
    }

    public String label(long stamp) {
        return resolution.label(stamp);
    }

    /** Adds a finding for each sort that had too many to list. */
    public void finish() {
        tallies.forEach((sort, tally) -> {
            int more = tally.count - mostListed(sort.kind);
            int first = more > 0 && mostListed(sort.kind) == 1
                    ? found.stream().map(Finding::kind).toList().indexOf(sort.kind)
                    : -1;
            if (first >= 0) {
                Finding finding = found.get(first);
                found.set(
                        first,
                        new Finding(
                                sort.kind,
                                sort.weight,
                                finding.time(),
                                finding.message() + "; the same goes for " + more + " more, to "
                                        + label(tally.lastStamp)));
            } else if (more > 0) {
                found.add(new Finding(
                        sort.kind,
                        sort.weight,
                        label(tally.lastStamp),
                        "the last of " + more + " more of the kind '" + sort.kind.label() + "'"));
            }
        });
        tallies.clear();
    }

    /** The findings since the last call, by kind and within a kind by time. */
    public List<Finding> drain() {
        List<Finding> drained = new ArrayList<>(found);
        found.clear();
        if (drained.size() > 1) {
            drained.sort(Comparator.comparing(Finding::kind));
        }
        return drained;
    }
}
