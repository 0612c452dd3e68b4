package voltrack.core.series;

import java.io.Serializable;

/**
 * One instrument's returns with their times.
 *
 * @param name the ticker or column header
 * @param times when each return ended
 * @param returns decimal log returns; one that follows a gap spans the gap
 * @param periodsPerYear the number of returns in a year of this series' calendar, for annualization
 */
public record ReturnSeries(String name, Timeline times, Returns returns, double periodsPerYear)
        implements Serializable {
    /** Trading days in a year, assumed where the data have no dates. */
    public static final double TRADING_DAYS = 252;

    public ReturnSeries {
        if (times.size() != returns.size()) {
            throw new IllegalArgumentException(
                    "need one time per return, got " + times.size() + " times and " + returns.size() + " returns");
        }
        if (!(periodsPerYear > 0 && periodsPerYear < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("periodsPerYear must be positive and finite, got " + periodsPerYear);
        }
    }

    /** Daily log returns with no dates. */
    public static ReturnSeries of(String name, double... logReturns) {
        return new ReturnSeries(name, Timeline.ofRows(logReturns.length), Returns.of(logReturns), TRADING_DAYS);
    }

    /** The number of returns. */
    public int size() {
        return returns.size();
    }

    /** The periods from {@code from}, inclusive, to {@code to}, exclusive, without copying. */
    public ReturnSeries slice(int from, int to) {
        return new ReturnSeries(name, times.slice(from, to), returns.slice(from, to), periodsPerYear);
    }

    /** The yearly standard deviation that corresponds to {@code variance} over {@code horizon} periods. */
    public double annualizedVolatility(double variance, int horizon) {
        return Math.sqrt(variance * periodsPerYear / horizon);
    }
}
