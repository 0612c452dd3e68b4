package voltrack.data.cleaning;

import voltrack.core.recursive.State;
import voltrack.data.layout.BarField;

/**
 * Tells a split from a real move, by its own bar and those before it. For one thread.
 *
 * <p>After a split the price opens at a round ratio to the last close, and then has an ordinary day: its usual range, and
 * its usual volume in money. A real crash of the same size trades many times that volume over a wide range.
 */
final class Splits {
    /** What a jump is. */
    enum Verdict {
        SPLIT,
        /** It is of a split's size, and the bar does not settle it. */
        IN_DOUBT,
        /** The bar shows that the market traded at it. */
        TRADED,
        /** It is of no split's size, and there is no bar to bear it out. */
        UNEXPLAINED
    }

    /** No smaller log return is taken for a split or a spike. */
    static final double LEAST_JUMP = 0.3;

    /** A jump is at least this many usual moves. */
    static final double STANDS_OUT = 8;

    private static final double[] RATIOS = {1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100};
    private static final double MEMORY = 20;
    private static final double CAP = 3;
    private static final int ENOUGH_BARS = 5;

    private double bars;
    private double volumes;
    private double usualRange;
    private double usualVolume;

    /** The round ratio of new shares to old that is nearest to explaining a log return. */
    static double nearestRatio(double logReturn) {
        double size = Math.abs(logReturn);
        double nearest = RATIOS[0];
        for (double ratio : RATIOS) {
            nearest = Math.abs(size - Math.log(ratio)) < Math.abs(size - Math.log(nearest)) ? ratio : nearest;
        }
        return logReturn < 0 ? nearest : 1 / nearest;
    }

    /** A ratio as traders say it, such as {@code 4-for-1}, {@code 5-for-2} or {@code 1-for-10}. */
    static String name(double ratio) {
        for (int old = 1; old <= 1000; old++) {
            double shares = ratio * old;
            if (shares > 0.5 && Math.abs(shares - Math.rint(shares)) < 1e-3) {
                return Math.round(shares) + "-for-" + old;
            }
        }
        return ratio + "-for-1";
    }

    /** The log return from the last close to a bar's open, or to its close where it has no open. */
    static double overnight(Bar bar, double logReturn) {
        return hasRange(bar) ? logReturn - Math.log(bar.get(BarField.CLOSE) / bar.get(BarField.OPEN)) : logReturn;
    }

    private static boolean hasRange(Bar bar) {
        return bar.isWhole() && bar.get(BarField.LOW) > 0;
    }

    private static double range(Bar bar) {
        return bar.get(BarField.HIGH) / bar.get(BarField.LOW) - 1;
    }

    /**
     * Judges a jump.
     *
     * @param usualMove the size that a return over the same time usually has
     */
    Verdict judge(Bar bar, double logReturn, double usualMove) {
        double overnight = overnight(bar, logReturn);
        boolean roundOpen = isRound(overnight, usualMove, hasRange(bar));
        boolean round = roundOpen || isRound(logReturn, usualMove, hasRange(bar));
        if (!hasRange(bar) || bars < ENOUGH_BARS) {
            return round ? Verdict.IN_DOUBT : Verdict.UNEXPLAINED;
        }
        double ratio = nearestRatio(overnight);
        double volume = bar.get(BarField.VOLUME) / usualVolume;
        // After a reverse split fewer shares trade, unless the vendor has adjusted the volume.
        double surge = ratio > 1 ? volume / ratio : volume * Math.min(1 / ratio, 3);
        double width = range(bar) / usualRange;
        if (roundOpen
                && volume > (ratio > 1 ? 0.25 : 0)
                && isOrdinaryDay(ratio, surge, width)
                && range(bar) < 0.2
                && Math.abs(overnight + Math.log(ratio)) < tolerance(ratio, usualMove)) {
            return Verdict.SPLIT;
        }
        double rush = logReturn < 0 ? volume / Math.max(1, ratio) : volume;
        // An open at the last close is often only the vendor's stand-in for one.
        boolean tradedThrough = !roundOpen && Math.abs(overnight) > 1e-9 && range(bar) > Math.abs(logReturn) / 5;
        if ((rush > 6 && (isCrashSized(ratio) || !roundOpen)) || (rush > 3 && width > 3) || tradedThrough) {
            return Verdict.TRADED;
        }
        return round ? Verdict.IN_DOUBT : Verdict.UNEXPLAINED;
    }

    /** Real falls by a third or a half are far commoner than larger ones, so more is asked of those ratios. */
    private static boolean isOrdinaryDay(double ratio, double surge, double width) {
        return isCrashSized(ratio) ? surge < 2.2 && width < 2.5 && surge * width < 4 : surge < 3 && width < 3.5;
    }

    private static boolean isCrashSized(double ratio) {
        return ratio > 0.45 && ratio < 2.2;
    }

    /** How far the open may lie from the round ratio: an ordinary night's move. */
    private static double tolerance(double ratio, double usualMove) {
        return Math.min(Math.max(3 * usualMove, 0.015), isCrashSized(ratio) ? 0.035 : 0.07);
    }

    private static boolean isRound(double logReturn, double usualMove, boolean hasBar) {
        double ratio = nearestRatio(logReturn);
        double size = Math.abs(logReturn);
        if (ratio > 0.6 && ratio < 1.6) {
            // A fall by a third is a common crash in a volatile market, so it must stand out more.
            return size > (hasBar ? 12 : 20) * usualMove && Math.abs(logReturn + Math.log(ratio)) < 0.035;
        }
        return size > STANDS_OUT * usualMove && (Math.abs(logReturn + Math.log(ratio)) < 0.08 || size > Math.log(7));
    }

    /** Takes a bar into the usual range and volume, after a split by {@code ratio} if that is not 1. */
    void learn(Bar bar, double ratio) {
        usualVolume *= ratio;
        double range = hasRange(bar) ? range(bar) : 0;
        if (range > 0) {
            usualRange = blend(usualRange, range, ++bars);
        }
        if (bar.get(BarField.VOLUME) > 0) {
            usualVolume = blend(usualVolume, bar.get(BarField.VOLUME), ++volumes);
        }
    }

    double usualVolume() {
        return usualVolume;
    }

    private static double blend(double usual, double value, double count) {
        return usual == 0
                ? value
                : usual
                        + ((value < CAP * usual ? value : CAP * usual) - usual)
                                * (count < MEMORY ? 1 / count : 1 / MEMORY);
    }

    void exchange(State state) {
        bars = state.exchange(bars);
        volumes = state.exchange(volumes);
        usualRange = state.exchange(usualRange);
        usualVolume = state.exchange(usualVolume);
    }
}
