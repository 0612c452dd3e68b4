package voltrack.backtest.external;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import voltrack.backtest.walk.Forecasts;
import voltrack.backtest.walk.Walk;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Timeline;
import voltrack.core.spec.UsageException;

/**
 * One external model's forecasts for one series.
 *
 * @param file where they came from, for messages
 * @param rows the forecasts, in any order
 */
record ExternalTrack(String file, List<ExternalForecast> rows) {
    /** Forecasts this far from the returns' own scale are in other units. */
    private static final double MOST_MISMATCH = 30;

    private static final int OUTSIDE = -1;
    private static final int NOT_A_PERIOD = -2;

    /**
     * Puts each forecast at its step of the walk.
     *
     * @throws UsageException if its dates contradict the series' calendar or each other, or its unit is wrong
     */
    Forecasts alignedWith(ReturnSeries series, Walk walk, Consumer<String> notes) {
        int window = walk.schedule().window();
        double[][] variances = new double[walk.horizons().size()][series.size() - window + 1];
        ExternalForecast[][] placed = new ExternalForecast[variances.length][variances[0].length];
        Arrays.stream(variances).forEach(row -> Arrays.fill(row, Double.NaN));
        int strays = 0;
        long firstStray = 0;
        for (ExternalForecast row : rows) {
            int k = walk.horizons().indexOf(row.horizon());
            int origin = k < 0 ? OUTSIDE : originOf(row, series.times());
            if (origin == NOT_A_PERIOD && strays++ == 0) {
                firstStray = row.line();
            }
            int step = origin - window + 1;
            if (origin >= 0 && step >= 0) {
                double variance = row.variance() * (row.annualized() ? row.horizon() / series.periodsPerYear() : 1);
                if (placed[k][step] != null && variances[k][step] != variance) {
                    throw new UsageException(file + ", lines " + placed[k][step].line() + " and " + row.line()
                            + ": two different forecasts from " + series.times().label(origin));
                }
                placed[k][step] = row;
                variances[k][step] = variance;
            }
        }
        if (strays > 0) {
            notes.accept(file + ": " + strays + " forecasts are for dates on which the series has no return, and are"
                    + " left out; the first is on line " + firstStray);
        }
        for (int k = 0; k < variances.length; k++) {
            checkUnit(variances[k], walk.horizons().get(k), series, window);
        }
        return walk.given(variances, series.returns());
    }

    /** The index of the last return that a forecast has seen. */
    private int originOf(ExternalForecast row, Timeline times) {
        boolean hasTarget = row.target() != ExternalForecast.UNKNOWN;
        int target = hasTarget ? indexOf(row.target(), times) : OUTSIDE;
        if (row.origin() == ExternalForecast.UNKNOWN) {
            return target < 0 ? target : Math.max(OUTSIDE, target - row.horizon());
        }
        int origin = indexOf(row.origin(), times);
        if (target >= 0 && origin == NOT_A_PERIOD) {
            // Made on a holiday or a weekend, it has seen the returns up to the period before.
            origin = -times.indexOf(row.origin()) - 2;
        }
        if (origin >= 0 && target >= 0 && target - origin != row.horizon()) {
            throw new UsageException(file + ", line " + row.line() + ": target " + times.label(target) + " is "
                    + (target - origin) + " periods after origin "
                    + times.resolution().label(row.origin()) + ", but the horizon is " + row.horizon());
        }
        return target == NOT_A_PERIOD ? NOT_A_PERIOD : origin;
    }

    private static int indexOf(long stamp, Timeline times) {
        int index = times.indexOf(stamp);
        if (index >= 0) {
            return index;
        }
        return index == -1 || -index - 1 == times.size() ? OUTSIDE : NOT_A_PERIOD;
    }

    private void checkUnit(double[] variances, int horizon, ReturnSeries series, int window) {
        double forecast = 0;
        double realized = 0;
        int count = 0;
        for (int step = 0; step < variances.length - 1; step++) {
            if (variances[step] > 0) {
                forecast += variances[step] / horizon;
                realized += series.returns().realizedVariance(window + step);
                count++;
            }
        }
        double ratio = forecast / realized;
        if (count >= 20 && realized > 0 && (ratio > MOST_MISMATCH || ratio < 1 / MOST_MISMATCH)) {
            throw new UsageException(file + ": the forecasts average " + String.format(Locale.ROOT, "%.3g", ratio)
                    + " times the realized variance, so their unit must be wrong. Give decimals, not percent, under"
                    + " the header variance, volatility or annualized_volatility");
        }
    }
}
