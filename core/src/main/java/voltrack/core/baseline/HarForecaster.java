package voltrack.core.baseline;

import java.util.Arrays;
import voltrack.core.internal.Observations;
import voltrack.core.model.Forecaster;

/** The running state of a {@link Har}. Variances are held in units of the seed, so that the scale cannot matter. */
final class HarForecaster implements Forecaster {
    private static final int WEEK = 5;
    private static final int MONTH = 22;
    private static final int LEAST_ROWS = 20;
    private static final double FLOOR = 0.1;

    private final Har.Estimator fit;
    private final double unit;
    private final RollingRegression regression;
    // Newest first.
    private final double[] lags = new double[MONTH];
    private final double[] projectedLags = new double[MONTH];
    // The constant, then the means over a day, a week and a month.
    private final double[] terms = {1, 1, 1, 1};
    private final double[] projectedTerms = terms.clone();
    private final double[] coefficients = {0, 0, 0, 1};
    private long seen;
    private long zerosInRow;
    private boolean solved = true;

    HarForecaster(Har.Estimator fit, int window, double seed) {
        this.fit = fit;
        unit = seed;
        regression = new RollingRegression(window - MONTH, terms.length);
        Arrays.fill(lags, 1);
    }

    @Override
    public double variance(int horizon) {
        solve();
        double step = forecast(terms);
        double total = step;
        if (horizon > 1) {
            System.arraycopy(lags, 0, projectedLags, 0, MONTH);
            for (int ahead = 1; ahead < horizon; ahead++) {
                push(step, projectedLags, projectedTerms);
                step = forecast(projectedTerms);
                total += step;
            }
        }
        return unit * total;
    }

    @Override
    public void observe(double logReturn) {
        observe(logReturn, logReturn * logReturn);
    }

    @Override
    public void observe(double logReturn, double realizedVariance) {
        double observed = Observations.capped(realizedVariance / unit);
        zerosInRow = Observations.zerosAfter(zerosInRow, observed);
        if (zerosInRow > Observations.USUAL_ZEROS) {
            return;
        }
        if (seen++ >= MONTH) {
            regression.add(terms, observed, fit == Har.Estimator.WLS ? 1 / (terms[3] * terms[3]) : 1);
            solved = regression.rows() < LEAST_ROWS;
        }
        push(observed, lags, terms);
    }

    @Override
    public double effectiveAlpha() {
        solve();
        return coefficients[1] + coefficients[2] / WEEK + coefficients[3] / MONTH;
    }

    private void solve() {
        if (solved) {
            return;
        }
        solved = true;
        regression.solve(coefficients);
        double persistence = coefficients[1] + coefficients[2] + coefficients[3];
        if (persistence > 1) {
            for (int i = 1; i < coefficients.length; i++) {
                coefficients[i] /= persistence;
            }
        }
    }

    private double forecast(double[] row) {
        double sum = 0;
        for (int i = 0; i < row.length; i++) {
            sum += coefficients[i] * row[i];
        }
        return sum > FLOOR * row[3] ? sum : FLOOR * row[3];
    }

    private static void push(double newest, double[] lags, double[] terms) {
        System.arraycopy(lags, 0, lags, 1, MONTH - 1);
        lags[0] = newest;
        double sum = 0;
        for (int i = 0; i < WEEK; i++) {
            sum += lags[i];
        }
        terms[1] = newest;
        terms[2] = sum / WEEK;
        for (int i = WEEK; i < MONTH; i++) {
            sum += lags[i];
        }
        terms[3] = sum / MONTH;
    }
}
