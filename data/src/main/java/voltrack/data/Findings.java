package voltrack.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.data.Finding.Kind;

/** Collects one series' findings. Past a few of a kind, the rest are only counted. */
final class Findings {
    private static final int MOST_OF_A_KIND = 10;
    private static final int STALE_RUN = 5;
    private static final double[] SPLIT_RATIOS = {1.5, 2, 3, 4, 5, 6, 7};
    /** No smaller log return is a split or a spike. */
    private static final double JUMP = 0.3;

    private final Resolution resolution;
    private final List<Finding> found = new ArrayList<>();
    private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
    private final Map<Kind, Long> lastStamps = new EnumMap<>(Kind.class);

    Findings(Resolution resolution) {
        this.resolution = resolution;
    }

    /** Counts a finding, and says whether it is still wanted in full by {@link #add}. */
    boolean count(Kind kind, long stamp) {
        lastStamps.put(kind, stamp);
        return counts.merge(kind, 1, Integer::sum) <= MOST_OF_A_KIND;
    }

    void add(Kind kind, long stamp, String message) {
        found.add(new Finding(kind, resolution.label(stamp), message));
    }

    /** Looks through returns for stale runs, splits and spikes, and records their {@link #gaps}. */
    void check(Timeline times, double[] returns, List<Integer> gaps, boolean fromPrices) {
        checkStale(times, returns);
        for (int at : gaps) {
            if (count(Kind.GAP, times.stamp(at))) {
                add(
                        Kind.GAP,
                        times.stamp(at),
                        "the first value since " + times.label(at - 1)
                                + (fromPrices ? "; one return spans the gap" : ""));
            }
        }
        for (int i = 0; fromPrices && i < returns.length; i++) {
            if (Math.abs(returns[i]) > JUMP) {
                checkJump(times.stamp(i), returns, i);
            }
        }
    }

    /** The places at which a time is long after the one before. */
    static List<Integer> gaps(Timeline times, double periodsPerYear) {
        List<Integer> gaps = new ArrayList<>();
        long longestStep = (long) (Math.max(10, 2.5 * 365 / periodsPerYear) * Timeline.MILLIS_PER_DAY);
        for (int i = 1; i < times.size(); i++) {
            if (times.stamp(i) - times.stamp(i - 1) > longestStep) {
                gaps.add(i);
            }
        }
        return gaps;
    }

    private void checkStale(Timeline times, double[] returns) {
        int staleRun = resolution == Resolution.TIME ? 10 * STALE_RUN : STALE_RUN;
        // Any run that is long enough holds one of the places looked at.
        for (int i = staleRun - 1; i < returns.length; i += staleRun) {
            if (returns[i] == 0) {
                int first = i;
                while (first > 0 && returns[first - 1] == 0) {
                    first--;
                }
                while (i + 1 < returns.length && returns[i + 1] == 0) {
                    i++;
                }
                if (i - first + 1 >= staleRun && count(Kind.STALE, times.stamp(first))) {
                    add(
                            Kind.STALE,
                            times.stamp(first),
                            "no change for " + (i - first + 1) + " periods, to " + times.label(i));
                }
            }
        }
    }

    private void checkJump(long stamp, double[] returns, int at) {
        double size = Math.abs(returns[at]);
        // A fall by a third is a common crash in a volatile market, so a 3-for-2 split must stand out more.
        if (size < (size < 0.5 ? 20 : 8) * usualMove(returns, at, 20)
                || (at > 0 && undoes(returns[at - 1], returns[at]))) {
            return;
        }
        String move = String.format(
                Locale.ROOT, "the price %s by a factor of %.2f", returns[at] < 0 ? "falls" : "rises", Math.exp(size));
        if (at + 1 < returns.length && undoes(returns[at], returns[at + 1])) {
            if (count(Kind.SPIKE, stamp)) {
                add(Kind.SPIKE, stamp, move + " and comes straight back: likely a wrong value; it was kept");
            }
        } else if (isSplitRatio(size) && !isAmidTurmoil(returns, at) && count(Kind.LIKELY_SPLIT, stamp)) {
            add(
                    Kind.LIKELY_SPLIT,
                    stamp,
                    move + " and stays there: likely an unadjusted split; it was kept as a return");
        }
    }

    /** A real crash shakes the days next to it too. A split does not. */
    private static boolean isAmidTurmoil(double[] returns, int at) {
        return at >= 3 && at + 3 < returns.length && Math.abs(returns[at]) < 8 * usualMove(returns, at, 3);
    }

    /** The median size of the returns within some periods of one. */
    private static double usualMove(double[] returns, int at, int reach) {
        int from = Math.max(0, at - reach);
        double[] sizes = new double[Math.min(returns.length, at + reach + 1) - from];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.abs(returns[from + i]);
        }
        Arrays.sort(sizes);
        return sizes[(sizes.length - 1) / 2];
    }

    private static boolean undoes(double first, double second) {
        return Math.abs(first + second) < 0.2 * Math.abs(first);
    }

    private static boolean isSplitRatio(double logRatio) {
        for (double ratio : SPLIT_RATIOS) {
            if (Math.abs(logRatio - Math.log(ratio)) < (ratio < 2 ? 0.025 : 0.08)) {
                return true;
            }
        }
        return logRatio > Math.log(SPLIT_RATIOS[SPLIT_RATIOS.length - 1]);
    }

    /** The findings by kind, and within a kind by time. */
    List<Finding> list() {
        for (Kind kind : Kind.values()) {
            int more = counts.getOrDefault(kind, 0) - MOST_OF_A_KIND;
            if (more > 0) {
                add(
                        kind,
                        lastStamps.getOrDefault(kind, 0L),
                        "the last of " + more + " more findings of the kind '" + kind.label() + "'");
            }
        }
        if (found.size() > 1) {
            found.sort(Comparator.comparing(Finding::kind));
        }
        return found;
    }
}
