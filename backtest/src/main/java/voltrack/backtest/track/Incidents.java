package voltrack.backtest.track;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import voltrack.data.StreamRow;

/** Counts what a run passed over or had to decide, and dates the first of each kind. */
final class Incidents {
    enum Kind {
        SEEN("Rows ignored because their dates were already seen"),
        REVISED("Values changed since the last run (estimates stand; the next return starts from a new price)"),

        INCOMPLETE("Rows passed over because some of the series have no value"),
        HELD("Forecasts held through a run of zero returns, which is taken for a stale price");

        private final String text;

        Kind(String text) {
            this.text = text;
        }
    }

    private static final class Tally {
        final String firstDate;
        long count;

        Tally(String firstDate) {
            this.firstDate = firstDate;
        }
    }

    private final Map<Kind, Tally> tallies = new EnumMap<>(Kind.class);

    void count(Kind kind, StreamRow row) {
        tallies.computeIfAbsent(kind, first -> new Tally(row.date())).count++;
    }

    /** What was tracked, and then a line for each kind of incident. */
    List<String> notes(String tracked) {
        List<String> notes = new ArrayList<>(List.of("Tracked " + tracked + "."));
        tallies.forEach((kind, tally) -> notes.add(kind.text + ": " + tally.count + ", from " + tally.firstDate + "."));
        return notes;
    }
}
