package voltrack.data.cleaning;

import voltrack.core.recursive.State;
import voltrack.core.series.Timeline.Resolution;
import voltrack.data.reading.SeriesFindings;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.Finding.Weight;

/** Follows a run of zero returns, and reports it once its length is known. */
final class StaleRun {
    private static final int NOTABLE = 5;
    private static final int NOTABLE_INTRADAY = 50;

    private final SeriesFindings findings;
    private long first;
    private long last;
    private long zeros;
    private long leftOut;
    private boolean hasMoved;

    StaleRun(SeriesFindings findings) {
        this.findings = findings;
    }

    boolean isOpen() {
        return zeros > 0;
    }

    /** Takes a return, and says whether it ends a run from which periods were left out. */
    boolean add(long stamp, double move, double periods, boolean afterMoves) {
        if (move == 0) {
            first = zeros++ == 0 ? stamp : first;
            last = stamp;
            leftOut += periods == 0 ? 1 : 0;
            hasMoved = afterMoves;
            return false;
        }
        boolean ends = leftOut > 0;
        report(periods);
        zeros = 0;
        leftOut = 0;
        return ends;
    }

    /** Reports the run so far, given the periods that the return after it spans. */
    void report(double next) {
        if (leftOut > 0 || zeros >= (findings.resolution == Resolution.TIME ? NOTABLE_INTRADAY : NOTABLE)) {
            Weight weight = leftOut > 0 ? Weight.FLAGGED : hasMoved ? Weight.MINOR : Weight.TOLD;
            findings.add(
                    Kind.STALE,
                    weight,
                    first,
                    () -> "no change for " + zeros + (zeros == 1 ? " period" : " periods") + ", to "
                            + findings.label(last)
                            + (leftOut == 0
                                    ? ""
                                    : "; the market is taken to be shut for "
                                            + (leftOut == zeros ? "that time" : "the last " + leftOut))
                            + (next > 1 ? ", and the next return to span " + Math.round(next) + " periods" : ""));
        }
    }

    void exchange(State state) {
        first = state.exchange(first);
        last = state.exchange(last);
        zeros = state.exchange(zeros);
        leftOut = state.exchange(leftOut);
        hasMoved = state.exchange(hasMoved ? 1L : 0L) != 0;
    }
}
