package voltrack.core.series;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Internal;

/**
 * Says how many periods each return of a series spans, from that return and earlier ones alone. For one thread.
 *
 * <p>Nights, weekends and holidays leave it at 1. It is more across a long gap, and where the series is sampled less
 * often than its calendar says. It is 0 where the price is stale, and the return that ends a stale run spans the run.
 */
@Internal
public final class PeriodCounter {
    /** What is known of a return, beyond its size and its time. */
    public enum Basis {
        /** It is the move since the last price, however long ago that was. */
        PRICES,
        /** The same, and the market is known to have traded, so that a zero is a real one. */
        TRADES,
        /** It is a zero on which the market is known not to have traded. */
        NO_TRADES,
        /** It was given as a return. After a gap it may cover the gap or only its own period: its size says which. */
        GIVEN
    }

    private static final long NEVER = -(1L << 53);

    /** The longest holidays, such as the Chinese new year, put this many weekdays between two closes. */
    private static final double LONGEST_HOLIDAY = 7;

    /** Where there are no holidays, a step this many times the usual has missed a period. */
    private static final double MISSED = 1.75;

    /** A step this many times the usual, or this many times shorter, belongs to another frequency if it recurs. */
    private static final double OTHER_FREQUENCY = 2.5;

    /** The zeros in a row that are always observations: in daily data, and in intraday bars. */
    private static final int DAILY_ZEROS = 5;

    private static final int INTRADAY_ZEROS = 50;

    /** More zeros are a stale price once the series' own share of zeros gives them this little chance. */
    private static final double LEAST_CHANCE = 1e-6;

    private static final double MOVE_MEMORY = 20;
    private static final double ZERO_MEMORY = 50;

    /** A move counts toward the usual one for at most this many times that. */
    private static final double MOVE_CAP = 4;

    private static final int ENOUGH_MOVES = 5;

    private long previous = NEVER;
    private double lastStep;
    private double likeSteps;
    private double moves;
    private double usualMove;
    private double zeros;
    private double zeroShare = 0.5;
    private double stalePeriods;
    private boolean isStale;

    /** Takes the time of a first price, which has no return. */
    public void begin(long stamp) {
        previous = stamp;
    }

    /** The recent mean size of one period's return, zeros apart. It is 0 until there has been a move. */
    public double usualMove() {
        return usualMove;
    }

    /** The number of returns so far that were not zero. */
    public double moves() {
        return moves;
    }

    /** The number of periods that a move at {@code stamp} would span, if that is a long time; and otherwise 1. */
    public double longGapTo(long stamp, @Nullable TradingCalendar calendar) {
        double step = calendar == null || previous == NEVER ? 1 : calendar.periodsBetween(previous, stamp);
        double periods = step + (isStale ? stalePeriods : 0);
        return isLong(periods, calendar) ? periods : 1;
    }

    private static boolean isLong(double periods, @Nullable TradingCalendar calendar) {
        if (calendar == null) {
            return periods > LONGEST_HOLIDAY;
        }
        return (calendar.isSparse() || calendar.isAlwaysOpen())
                ? periods > Math.max(MISSED, calendar.barsPerDate())
                : periods > LONGEST_HOLIDAY * calendar.barsPerDate();
    }

    /**
     * Takes the next return, and gives the number of periods that it spans.
     *
     * @param calendar null where the stamps say nothing of time
     */
    public float count(long stamp, double move, Basis basis, @Nullable TradingCalendar calendar) {
        double periods = calendar == null || previous == NEVER ? 1 : elapsed(stamp, move, basis, calendar);
        previous = stamp;
        if (move == 0 && basis != Basis.TRADES) {
            return moves == 0 ? 1 : countZero(periods, basis, calendar);
        }
        if (isStale && isLong(periods + stalePeriods, calendar)) {
            periods += stalePeriods;
        }
        learn(Math.abs(periods == 1 ? move : move / Math.sqrt(periods)));
        return (float) periods;
    }

    private double elapsed(long stamp, double move, Basis basis, TradingCalendar calendar) {
        if (calendar.isUsualStep(stamp - previous)) {
            likeSteps = 0;
            return 1;
        }
        return unusual(stamp, move, basis, calendar);
    }

    private double unusual(long stamp, double move, Basis basis, TradingCalendar calendar) {
        double step = calendar.periodsBetween(previous, stamp);
        if (step < OTHER_FREQUENCY && !isLong(step, calendar)) {
            likeSteps = 0;
            return calendar.isSparse() && step < 1 / OTHER_FREQUENCY ? step : 1;
        }
        // A thin market skips bars at random, so more like steps are asked of intraday data.
        boolean wasCoarse = likeSteps >= (calendar.barsPerDate() > 1 ? 6 : 3);
        if (likeSteps > 0 && Math.abs(step - lastStep) < 0.35 * lastStep) {
            lastStep = step;
            if (++likeSteps >= (calendar.barsPerDate() > 1 ? 6 : 3)) {
                return step;
            }
        } else if (wasCoarse && !isLong(step, calendar)) {
            return Math.min(step, lastStep);
        } else {
            lastStep = step;
            likeSteps = 1;
        }
        return isLong(step, calendar) && (basis != Basis.GIVEN || isLikelierOver(step, move)) ? step : 1;
    }

    /** Whether a normal return of this size is likelier to have the variance of many periods than of one. */
    private boolean isLikelierOver(double periods, double move) {
        double variance = usualMove * usualMove * Math.PI / 2;
        return moves < ENOUGH_MOVES || move * move * (periods - 1) > variance * periods * Math.log(periods);
    }

    private float countZero(double periods, Basis basis, @Nullable TradingCalendar calendar) {
        int usual = calendar != null && calendar.barsPerDate() > 1 ? INTRADAY_ZEROS : DAILY_ZEROS;
        zeros++;
        stalePeriods += periods;
        isStale |= basis == Basis.NO_TRADES || (zeros > usual && Math.pow(zeroShare, zeros) < LEAST_CHANCE);
        return isStale ? 0 : (float) periods;
    }

    private void learn(double size) {
        double rate = moves < ZERO_MEMORY ? 1 / (moves + 2) : 1 / ZERO_MEMORY;
        if (zeros > 0 && !isStale) {
            zeroShare = 1 - (1 - zeroShare) * Math.pow(1 - rate, zeros);
        }
        zeroShare -= rate * zeroShare;
        zeros = 0;
        stalePeriods = 0;
        isStale = false;
        if (size > 0) {
            double capped = ++moves > ENOUGH_MOVES && size > MOVE_CAP * usualMove ? MOVE_CAP * usualMove : size;
            usualMove += (capped - usualMove) * (moves < MOVE_MEMORY ? 1 / moves : 1 / MOVE_MEMORY);
        }
    }

    /** Passes every field through {@code transfer}, to save or restore it. */
    public void exchange(DoubleUnaryOperator transfer) {
        previous = (long) transfer.applyAsDouble((double) previous);
        lastStep = transfer.applyAsDouble(lastStep);
        likeSteps = transfer.applyAsDouble(likeSteps);
        moves = transfer.applyAsDouble(moves);
        usualMove = transfer.applyAsDouble(usualMove);
        zeros = transfer.applyAsDouble(zeros);
        zeroShare = transfer.applyAsDouble(zeroShare);
        stalePeriods = transfer.applyAsDouble(stalePeriods);
        isStale = transfer.applyAsDouble(isStale ? 1 : 0) != 0;
    }
}
