package voltrack.data;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Estimates of a bar's variance from its open, high, low and close. */
enum RangeEstimator {
    /** Parkinson (1980): ln(H/L)^2 / (4 ln 2). */
    PARKINSON,
    /** Garman and Klass (1980): ln(H/L)^2 / 2 - (2 ln 2 - 1) ln(C/O)^2. */
    GARMAN_KLASS,
    /** Rogers and Satchell (1991): ln(H/C) ln(H/O) + ln(L/C) ln(L/O). */
    ROGERS_SATCHELL;

    private static final double LN_2 = Math.log(2);

    static @Nullable RangeEstimator named(String name) {
        for (RangeEstimator estimator : values()) {
            if (estimator.name().replace('_', '-').equals(name.toUpperCase(Locale.ROOT))) {
                return estimator;
            }
        }
        return null;
    }

    /**
     * The variance from the previous close to this one: the estimate for the session, plus the squared overnight move.
     * That move is taken from the series' own return, so that it is adjusted if the return is. NaN for a bar that is
     * incomplete or whose range does not hold its open and close.
     */
    double variance(Bar bar, double wholeMove, Meaning meaning) {
        Meaning levels = meaning.kind() == ValueKind.CHANGE ? meaning : Meaning.PRICES;
        if (!bar.isWhole() || !levels.isLevel() || !levels.isUsable(bar.get(Figure.LOW))) {
            return Double.NaN;
        }
        double open = bar.get(Figure.OPEN);
        double up = levels.move(open, bar.get(Figure.HIGH));
        double down = levels.move(open, bar.get(Figure.LOW));
        double move = levels.move(open, bar.get(Figure.CLOSE));
        double session =
                switch (this) {
                    case PARKINSON -> (up - down) * (up - down) / (4 * LN_2);
                    case GARMAN_KLASS -> (up - down) * (up - down) / 2 - (2 * LN_2 - 1) * move * move;
                    case ROGERS_SATCHELL -> up * (up - move) + down * (down - move);
                };
        return session + (wholeMove - move) * (wholeMove - move);
    }
}
