package voltrack.data.cleaning;

import org.jspecify.annotations.Nullable;
import voltrack.core.recursive.State;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.data.layout.BarField;
import voltrack.data.meaning.Meaning;
import voltrack.data.reading.GivenOptions;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.SeriesFindings;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.ValueKind;

/** Decides which of a series' rows are observations, from each row and those before it. For one thread. */
public final class RowScreen {
    /** What a row is. */
    public enum Verdict {
        OBSERVATION,
        /** Its value cannot be used, and the next return bridges it. */
        LEFT_OUT,
        /** It only fills a time when the market was shut. */
        SHUT
    }

    /** A number that loses a digit before its point falls by nine tenths. */
    private static final double CUT_PRICE = 0.2;

    /** A weekday that has only ever repeated the day before, this many times, is one on which the market is shut. */
    private static final int SHUT_WEEKS = 3;

    private final Meaning meaning;
    private final SeriesFindings findings;
    private final Corrections.OfSeries corrections;
    private final @Nullable String weekends;

    /** By day of the week from Saturday, the rows that repeated the last; or -1 once one has moved. */
    private final double[] repeats = new double[7];

    private double last = Double.NaN;
    private double lastStamp = Double.NaN;
    private double balance;
    private boolean hadVolume;

    public RowScreen(Meaning meaning, SeriesFindings findings, Corrections.OfSeries corrections, GivenOptions options) {
        this.meaning = meaning;
        this.findings = findings;
        this.corrections = corrections;
        weekends = options.get(ReadSetting.WEEKENDS);
    }

    /** Judges a row that has a value. */
    public Verdict judge(Bar bar) {
        if ((!meaning.isUsable(bar.value) || bar.mayBeCut || !corrections.isEmpty()) && isLeftOut(bar)) {
            return Verdict.LEFT_OUT;
        }
        boolean isShut = isShut(bar);
        lastStamp = (double) bar.stamp;
        if (isShut) {
            findings.flag(Kind.CLOSED, bar.stamp, () -> "the market was shut, so line " + bar.line + " was left out");
            return Verdict.SHUT;
        }
        last = bar.value;
        return Verdict.OBSERVATION;
    }

    private boolean isLeftOut(Bar bar) {
        if (corrections.drops(bar.stamp)) {
            findings.flag(Kind.DROPPED, bar.stamp, () -> "line " + bar.line + " was left out, as the corrections ask");
        } else if (!meaning.isUsable(bar.value)) {
            findings.flag(
                    Kind.NON_POSITIVE,
                    bar.stamp,
                    () -> (meaning.kind() == ValueKind.PRICE ? "the price " : "the return ") + bar.value + " on line "
                            + bar.line + " has no log return, and was left out");
        } else if (bar.mayBeCut && meaning.kind() == ValueKind.PRICE && bar.value < CUT_PRICE * last) {
            findings.flag(
                    Kind.DROPPED,
                    bar.stamp,
                    () -> "line " + bar.line
                            + " seems to be cut off in the middle of its price, and was left out; if it is whole, end it with a line break");
        } else {
            return false;
        }
        return true;
    }

    private boolean isShut(Bar bar) {
        Resolution resolution = findings.resolution;
        if (resolution == Resolution.ROW || resolution == Resolution.MONTH) {
            return false;
        }
        // Day 2 was a Saturday.
        int day = Math.floorMod(Timeline.dayOf(bar.stamp) - 2, 7);
        if (weekends != null && (day < 2 || weekends.equals("keep"))) {
            return weekends.equals("drop");
        }
        hadVolume = hadVolume || bar.get(BarField.VOLUME) > 0;
        if (bar.value != (meaning.isLevel() ? last : 0)) {
            // The first level shows no move, whatever day it is on.
            repeats[day] = meaning.isLevel() && Double.isNaN(last) ? 0 : -1;
            balance++;
            return false;
        }
        return repeatsAClosedDay(bar, day, resolution);
    }

    private boolean repeatsAClosedDay(Bar bar, int day, Resolution resolution) {
        balance -= day < 2 ? 0 : 2;
        boolean untraded = hadVolume && bar.get(BarField.VOLUME) == 0;
        if (untraded && resolution == Resolution.TIME) {
            return true;
        }
        if (repeats[day] < 0 || bar.stamp - lastStamp > 2 * Timeline.MILLIS_PER_DAY) {
            return false;
        }
        // Only in a series that mostly moves does a flat weekday mean anything.
        return day < 2 || untraded || (resolution == Resolution.DAY && ++repeats[day] > SHUT_WEEKS && balance > 0);
    }

    /** Takes a level as the last, without judging it. */
    public void rebase(long stamp, double level) {
        last = level;
        lastStamp = (double) stamp;
    }

    public void exchange(State state) {
        state.exchange(repeats);
        last = state.exchange(last);
        lastStamp = state.exchange(lastStamp);
        balance = state.exchange(balance);
        hadVolume = state.exchange(hadVolume ? 1L : 0L) != 0;
    }
}
