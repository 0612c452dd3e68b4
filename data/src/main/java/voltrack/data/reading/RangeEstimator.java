package voltrack.data.reading;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Estimates of a bar's variance from its open, high, low and close. */
public enum RangeEstimator {
    /** Parkinson (1980): ln(H/L)^2 / (4 ln 2). */
    PARKINSON,
    /** Garman and Klass (1980): ln(H/L)^2 / 2 - (2 ln 2 - 1) ln(C/O)^2. */
    GARMAN_KLASS,
    /** Rogers and Satchell (1991): ln(H/C) ln(H/O) + ln(L/C) ln(L/O). */
    ROGERS_SATCHELL;

    private static final double LN_2 = Math.log(2);

    public static @Nullable RangeEstimator named(String name) {
        for (RangeEstimator estimator : values()) {
            if (estimator.name().replace('_', '-').equals(name.toUpperCase(Locale.ROOT))) {
                return estimator;
            }
        }
        return null;
    }

    /** The variance of a session, from the moves between its open and its high, its low and its close. */
    public double variance(double up, double down, double move) {
        return switch (this) {
            case PARKINSON -> (up - down) * (up - down) / (4 * LN_2);
            case GARMAN_KLASS -> (up - down) * (up - down) / 2 - (2 * LN_2 - 1) * move * move;
            case ROGERS_SATCHELL -> up * (up - move) + down * (down - move);
        };
    }
}
