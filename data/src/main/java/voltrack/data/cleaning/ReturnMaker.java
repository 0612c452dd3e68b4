package voltrack.data.cleaning;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import voltrack.core.recursive.State;
import voltrack.core.series.PeriodCounter;
import voltrack.core.series.PeriodCounter.Basis;
import voltrack.core.series.TradingCalendar;
import voltrack.data.layout.BarField;
import voltrack.data.meaning.Meaning;
import voltrack.data.reading.SeriesFindings;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.ValueKind;

/**
 * Turns a series' observations into returns, each from its own row and those before it. Files and pipes share it, so
 * they give the same returns. For one thread.
 */
public final class ReturnMaker {
    /** No smaller return is an outlier. A percentage among decimals is seldom smaller. */
    private static final double LEAST_OUTLIER = 0.4;

    /** An outlier is this many usual moves; twice as many for a change, whose size alone says nothing. */
    private static final double OUTLYING = 25;

    private static final int ENOUGH_MOVES = 20;

    private final Meaning meaning;
    private final Basis basis;
    private final SeriesFindings findings;
    private final Corrections.OfSeries corrections;
    private final PeriodCounter counter = new PeriodCounter();
    private final StatedMoves statedMoves = new StatedMoves();
    private final Splits splits = new Splits();
    private final StaleRun staleRun;

    private double previous = Double.NaN;
    private long previousStamp;
    private double previousVolume = Double.NaN;
    private double previousMove;

    /** The last return, if it was a jump that nothing bore out. */
    private double suspect;

    private double move;
    private float periods;

    public ReturnMaker(Meaning meaning, SeriesFindings findings, Corrections.OfSeries corrections) {
        this.meaning = meaning;
        this.findings = findings;
        this.corrections = corrections;
        staleRun = new StaleRun(findings);
        basis = meaning.isLevel() ? Basis.PRICES : Basis.GIVEN;
    }

    /**
     * Takes the next observation, and says whether a return ends at it: the first level has none.
     *
     * @param bridges whether a value was left out since the last one, to which the file's own columns would refer
     * @param calendar null where there are no dates, or too few to tell
     */
    public boolean take(Bar bar, boolean bridges, @Nullable TradingCalendar calendar) {
        boolean isFirst = meaning.isLevel() && Double.isNaN(previous);
        if (isFirst) {
            counter.begin(bar.stamp);
            statedMoves.split(bar, 0);
        } else {
            move = meaning.move(previous, bar.value);
            double ordinary =
                    meaning.kind() == ValueKind.CHANGE ? 2 * OUTLYING * counter.usualMove() : Splits.LEAST_JUMP;
            boolean isPlain = bar.places.figures().length == 0
                    && Math.abs(move) <= ordinary
                    && suspect == 0
                    && corrections.isEmpty();
            Basis known = isPlain ? basis : examine(bar, bridges, calendar);
            periods = counter.count(bar.stamp, move, known, calendar);
            if (periods != 1 || move == 0 || staleRun.isOpen()) {
                noteLength(bar.stamp);
            }
            previousMove = move;
        }
        previous = bar.value;
        previousStamp = bar.stamp;
        return !isFirst;
    }

    /** The whole move that ended at the last observation. */
    public double move() {
        return move;
    }

    /** The number of periods that it spans, or 0 if the price is stale. */
    public float periods() {
        return periods;
    }

    /** Adjusts the move or reports doubts on it, and says what is then known of it. */
    private Basis examine(Bar bar, boolean bridges, @Nullable TradingCalendar calendar) {
        double volume = bar.get(BarField.VOLUME);
        double volumeBefore = previousVolume;
        previousVolume = volume;
        double undone = suspect;
        suspect = 0;
        boolean isPrice = meaning.kind() == ValueKind.PRICE;
        double listed = isPrice ? statedMoves.split(bar, move) : 1;
        double ratio = corrections.split(Double.isNaN(previous) ? bar.stamp - 1 : previousStamp, bar.stamp);
        if (!Double.isNaN(ratio)) {
            adjust(bar, ratio, "as the corrections say");
        } else if (listed != 1) {
            adjust(bar, listed, "as the file's own column says");
        } else if (undone != 0 && Math.abs(undone + move) < 0.2 * Math.abs(undone)) {
            findings.withdraw(previousStamp);
            findings.flag(
                    Kind.SPIKE,
                    previousStamp,
                    () -> describe(undone) + " and comes straight back: likely a wrong value; it was kept");
        } else {
            double own = isPrice && !bridges ? statedMoves.instead(bar, previous) : Double.NaN;
            if (!Double.isNaN(own)) {
                double raw = move;
                findings.flag(
                        Kind.ADJUSTED,
                        bar.stamp,
                        () -> String.format(
                                Locale.ROOT,
                                "the file's own column gives a return of %.2f%% where its prices give %.2f%%, as after a split or a dividend; its own was used",
                                100 * Math.expm1(own),
                                100 * Math.expm1(raw)));
                move = own;
                splits.learn(bar, Math.exp(own - raw));
                return Basis.GIVEN;
            }
            examineSize(bar, calendar);
        }
        if (move == 0 && volume == 0 && volumeBefore > 0) {
            return Basis.NO_TRADES;
        }
        // A vendor that carries a price forward often carries its volume too.
        return move == 0 && volume > 0 && volume != volumeBefore ? Basis.TRADES : basis;
    }

    private void examineSize(Bar bar, @Nullable TradingCalendar calendar) {
        boolean isChange = meaning.kind() == ValueKind.CHANGE;
        double size = Math.abs(move);
        if (isChange ? counter.moves() < ENOUGH_MOVES : size <= Splits.LEAST_JUMP) {
            splits.learn(bar, 1);
            return;
        }
        double gap = counter.longGapTo(bar.stamp, calendar);
        // A real crash often follows a day of turmoil.
        double usual = Math.max(counter.usualMove(), Math.abs(previousMove) / 2) * Math.sqrt(gap);
        Splits.Verdict verdict =
                meaning.kind() == ValueKind.PRICE ? splits.judge(bar, move, usual) : Splits.Verdict.UNEXPLAINED;
        if (verdict == Splits.Verdict.SPLIT && gap == 1) {
            adjust(bar, Splits.nearestRatio(Splits.overnight(bar, move)), "by the bar's open, range and volume");
            return;
        }
        splits.learn(bar, 1);
        boolean outlying = isChange
                ? size > 2 * OUTLYING * usual
                : size > LEAST_OUTLIER && size > OUTLYING * usual && counter.moves() >= ENOUGH_MOVES;
        if (verdict == Splits.Verdict.TRADED) {
            return;
        }
        suspect = meaning.isLevel() && (isChange ? outlying : size > Splits.STANDS_OUT * usual) ? move : 0;
        if (verdict != Splits.Verdict.UNEXPLAINED) {
            findings.flag(
                    Kind.LIKELY_SPLIT,
                    bar.stamp,
                    () -> describe(move)
                            + ": likely an unadjusted split; it was kept as a return, and --corrections settles it");
        } else if (outlying) {
            findings.flag(
                    Kind.OUTLIER,
                    bar.stamp,
                    () -> describe(move) + " on line " + bar.line + ", " + Math.round(size / usual)
                            + " times its usual move: a wrong value or unit, or a real shock; it was kept, and --corrections settles it");
        }
    }

    private void adjust(Bar bar, double ratio, String source) {
        if (ratio != 1 && meaning.kind() != ValueKind.CHANGE) {
            move += Math.log(ratio);
            findings.flag(
                    Kind.SPLIT,
                    bar.stamp,
                    () -> "a " + Splits.name(ratio) + " split, " + source + "; the return was adjusted for it");
        }
        splits.learn(bar, ratio);
    }

    private String describe(double jump) {
        String direction = jump < 0 ? "falls" : "rises";
        if (meaning.isReturn()) {
            return String.format(Locale.ROOT, "the log return is %.0f%%", 100 * jump);
        }
        return meaning.kind() == ValueKind.CHANGE
                ? String.format(Locale.ROOT, "the series %s by %.4g", direction, Math.abs(jump))
                : String.format(Locale.ROOT, "the price %s by a factor of %.2f", direction, Math.exp(Math.abs(jump)));
    }

    private void noteLength(long stamp) {
        boolean endsStaleRun = staleRun.add(stamp, move, periods, counter.moves() > 0);
        if (periods != 1 && periods != 0 && !endsStaleRun) {
            findings.flag(
                    Kind.GAP,
                    stamp,
                    () -> String.format(
                            Locale.ROOT,
                            periods < 2
                                    ? "%s spans %.2f periods, and counts at that length"
                                    : "%s spans %.0f periods, and counts at that length",
                            "the return since " + findings.label(previousStamp),
                            periods));
        }
    }

    public double usualVolume() {
        return splits.usualVolume();
    }

    /** Makes a level the base of the next return, in place of the last. */
    public void rebase(long stamp, double level) {
        previous = level;
        previousStamp = stamp;
        counter.begin(stamp);
    }

    /** Reports what is still open at the end of the input. */
    public void finish() {
        staleRun.report(1);
    }

    public void exchange(State state) {
        state.exchange(counter::exchange);
        statedMoves.exchange(state);
        splits.exchange(state);
        staleRun.exchange(state);
        previous = state.exchange(previous);
        previousStamp = state.exchange(previousStamp);
        previousVolume = state.exchange(previousVolume);
        previousMove = state.exchange(previousMove);
        suspect = state.exchange(suspect);
    }
}
