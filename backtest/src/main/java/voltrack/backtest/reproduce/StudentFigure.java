package voltrack.backtest.reproduce;

import static voltrack.backtest.reproduce.Check.Relation.EQUAL;
import static voltrack.backtest.reproduce.Check.Relation.NONE;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.MEASURED;
import static voltrack.backtest.reproduce.Experiment.Curve.Role.THEORY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import voltrack.backtest.reproduce.Experiment.Curve;
import voltrack.backtest.reproduce.Experiment.Plot;
import voltrack.core.recursive.Autoregression;
import voltrack.core.recursive.ErrorScore;
import voltrack.core.recursive.Procedure;
import voltrack.core.recursive.Regression;
import voltrack.core.simulate.Correlation;
import voltrack.core.simulate.Simulation;
import voltrack.core.simulate.VarianceProcess;

/** Sharia's Figure 1: the Student-t recursion (4.12) on an AR(1), and its spread against the Cramer-Rao bound. */
final class StudentFigure {
    private static final double THETA = 0.5;
    private static final double NU = 3;
    private static final double ERROR_VARIANCE = NU / (NU - 2);
    private static final ErrorScore ERRORS = ErrorScore.studentT(NU);
    private static final double[] STARTS = {-0.2, 0.1, 0.7};
    private static final int SHOWN = 40;
    private static final int STEPS = 5000;
    private static final int PATHS = 400;
    /** The median of the absolute value of a standard normal. */
    private static final double MEDIAN_DEVIATION = 0.6744897501960817;

    private StudentFigure() {}

    static Experiment run(long seed) {
        double[][] paths = new Simulation(
                        new VarianceProcess.Constant(), Math.sqrt(ERROR_VARIANCE), NU, Correlation.NONE, PATHS, seed)
                .returns(STEPS + 1);
        for (double[] path : paths) {
            for (int t = 1; t <= STEPS; t++) {
                path[t] += THETA * path[t - 1];
            }
        }
        Procedure plain = Regression.likelihoodFromStart(ERRORS, 0);
        double[] led = finalErrors(Regression.likelihood(ERRORS), paths);
        double[] unled = finalErrors(plain, paths);
        double[] printed = finalErrors(plain.tuned(t -> 2), paths);
        SummaryStatistics squares = new SummaryStatistics();
        Arrays.stream(led).forEach(error -> squares.addValue(error * error));
        return new Experiment(
                "Sharia Figure 1",
                "An AR(1) with Student-t errors",
                "Theta is 0.5, with 3 degrees of freedom. The paths follow (4.12) with the information (nu + 1) / (nu +"
                        + " 3); the paper prints twice that. Errors are after 5,000 steps of 400 paths from -0.2, in units"
                        + " of the Cramer-Rao bound. From its first step, (4.12) is thrown far off on some paths, so"
                        + " voltrack leads in with 50 steps of least squares.",
                List.of(firstSteps(plain, paths[0])),
                List.of(
                        Check.ofMean("Squared error with the lead-in", EQUAL, 1, squares),
                        spread("Spread (by the median) with the lead-in", led),
                        spread("Spread from the first step", unled),
                        spread("Spread from the first step, with the printed constant", printed),
                        lost("Share of paths 10 bounds away, with the lead-in", led),
                        lost("Share of paths 10 bounds away, from the first step", unled)));
    }

    private static Plot firstSteps(Procedure procedure, double[] path) {
        List<Curve> curves = new ArrayList<>();
        for (double start : STARTS) {
            curves.add(Curve.of("From " + start, MEASURED, SHOWN, t -> estimate(procedure, start, path, t)));
        }
        curves.add(Curve.of("True theta", THEORY, SHOWN, t -> THETA));
        curves.add(Curve.of("Plus 2 Cramer-Rao s.d.", THEORY, SHOWN, t -> THETA + 2 * cramerRao(t)));
        curves.add(Curve.of("Minus 2 Cramer-Rao s.d.", THEORY, SHOWN, t -> THETA - 2 * cramerRao(t)));
        return new Plot("Three starts on the same 40 observations", curves);
    }

    /** The least standard deviation of an unbiased estimate after t steps of the stationary process. */
    private static double cramerRao(int t) {
        return t == 0 ? Double.NaN : Math.sqrt((1 - THETA * THETA) / (t * ERRORS.information() * ERROR_VARIANCE));
    }

    private static double estimate(Procedure procedure, double start, double[] path, int steps) {
        Autoregression estimator = new Autoregression(procedure, start);
        for (int t = 0; t <= steps; t++) {
            estimator.observe(path[t]);
        }
        return estimator.coefficient(1);
    }

    private static double[] finalErrors(Procedure procedure, double[][] paths) {
        return Arrays.stream(paths)
                .parallel()
                .mapToDouble(path -> Math.abs(estimate(procedure, STARTS[0], path, STEPS) - THETA) / cramerRao(STEPS))
                .toArray();
    }

    private static Check spread(String quantity, double[] errors) {
        return new Check(quantity, NONE, 1, StatUtils.percentile(errors, 50) / MEDIAN_DEVIATION, Double.NaN);
    }

    private static Check lost(String quantity, double[] errors) {
        SummaryStatistics share = new SummaryStatistics();
        Arrays.stream(errors).forEach(error -> share.addValue(error > 10 ? 1 : 0));
        return Check.ofMean(quantity, NONE, 0, share);
    }
}
