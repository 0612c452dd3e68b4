package voltrack.core.garch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.core.equation.Innovation;
import voltrack.core.equation.Parameter;
import voltrack.core.equation.Step;
import voltrack.core.equation.Term;
import voltrack.core.equation.VarianceEquation;
import voltrack.core.model.ErrorDistribution;
import voltrack.core.model.Fit;
import voltrack.core.series.Returns;

/** Equations and errors that are only stated, against those whose derivatives are written by hand. */
class StatedEquationTest {
    private record Stated(List<Parameter> parameters, Function<Step, Term> step, UnaryOperator<double[]> from)
            implements VarianceEquation {
        @Override
        public double[] resembling(double omega, double alpha, double beta) {
            return from.apply(new double[] {omega, alpha, beta});
        }

        @Override
        public Term next(Step given) {
            return step.apply(given);
        }
    }

    private static final Parameter OMEGA = Parameter.inUnit("omega", 2);

    /** With beta first of the three, to show that no order is assumed. */
    private static final VarianceEquation GJR = new Stated(
            List.of(
                    OMEGA,
                    Parameter.nonNegative("beta", 1),
                    Parameter.nonNegative("alpha", 1),
                    new Parameter("gamma", -1, 1, 0.5, 0)),
            step -> step.parameter("omega")
                    .plus(step.parameter("alpha").times(step.residual(0).squared()))
                    .plus(step.parameter("gamma")
                            .times(step.residual(0).negativePart().squared()))
                    .plus(step.parameter("beta").times(step.variance(0))),
            garch -> new double[] {garch[0], garch[2], garch[1], 0});

    private static final Innovation STUDENT = new Innovation() {
        @Override
        public List<Parameter> parameters() {
            return List.of(Parameter.between("nu", 2.05, 500));
        }

        @Override
        public double[] start() {
            return new double[] {8};
        }

        @Override
        public Term logDensity(Term z, List<Term> shape) {
            Term nu = shape.get(0);
            Term half = nu.plus(1).times(0.5);
            return half.logGamma()
                    .minus(nu.times(0.5).logGamma())
                    .minus(nu.plus(-2).times(Math.PI).sqrt().log())
                    .minus(half.times(z.squared().over(nu.plus(-2)).plus(1).log()));
        }

        @Override
        public ErrorDistribution errors(double[] shape) {
            return new SkewedT(shape[0], 0);
        }
    };

    private static final Returns RETURNS = Returns.of(Garch.gjr()
            .with(Garch.Distribution.T)
            .forecaster(Fit.of(Fit.Status.CONVERGED, 0, 1e-4, 3e-6, 0.04, 0.1, 0.88, 7), Returns.of(0))
            .simulate(2000, 1));

    @ParameterizedTest
    @CsvSource({"ZERO, NORMAL", "CONSTANT, T", "AR1, SKEWT"})
    void aStatedGjrHasTheSameFitErrorsAndForecasts(Garch.Mean mean, Garch.Distribution distribution) {
        assertAgree(
                Garch.of(GJR).with(mean).with(distribution),
                Garch.gjr().with(mean).with(distribution));
    }

    @Test
    void soHasAStatedStudentsTUnderEitherKindOfEquation() {
        assertAgree(Garch.gjr().with(STUDENT), Garch.gjr().with(Garch.Distribution.T));
        assertAgree(Garch.of(GJR).with(STUDENT), Garch.gjr().with(Garch.Distribution.T));
    }

    private static void assertAgree(Garch stated, Garch known) {
        Fit fit = stated.fit(RETURNS);
        Fit expected = known.fit(RETURNS);
        assertThat(fit.logLikelihood()).isCloseTo(expected.logLikelihood(), within(1e-7));
        StandardErrors errors = stated.standardErrors(fit, RETURNS);
        StandardErrors expectedErrors = known.standardErrors(expected, RETURNS);
        for (int i = 0; i < fit.parameterCount(); i++) {
            int k = known.parameterNames().indexOf(stated.parameterNames().get(i));
            assertThat(fit.parameter(i)).isCloseTo(expected.parameter(k), withinPercentage(0.01));
            assertThat(errors.hessian().get(i))
                    .isCloseTo(expectedErrors.hessian().get(k), withinPercentage(0.1));
            assertThat(errors.robust().get(i)).isCloseTo(expectedErrors.robust().get(k), withinPercentage(0.1));
        }
        assertThat(stated.forecaster(fit, RETURNS).variance(1))
                .isCloseTo(expected.nextVariance(), withinPercentage(0.001));
        // 256 simulated paths.
        assertThat(stated.forecaster(fit, RETURNS).variance(10))
                .isCloseTo(known.forecaster(expected, RETURNS).variance(10), withinPercentage(1));
    }

    @Test
    void lagsAndComponentsGiveTheLikelihoodOfAPlainLoop() {
        Garch model = Garch.of(new Stated(
                List.of(
                        OMEGA,
                        Parameter.nonNegative("alpha", 1),
                        Parameter.nonNegative("beta", 1),
                        Parameter.nonNegative("slow", 1)),
                step -> {
                    Term level = step.component(now -> now.times(0.99)
                                    .plus(step.residual(1).squared().times(0.01)))
                            .get(1);
                    return step.parameter("omega")
                            .plus(step.parameter("alpha")
                                    .times(step.residual(0).abs().pow(Term.of(2))))
                            .plus(step.parameter("beta").times(step.variance(1)))
                            .plus(step.parameter("slow").times(level));
                },
                garch -> new double[] {garch[0], garch[1], garch[2], 0}));
        Fit fit = model.fit(RETURNS);
        double start = RETURNS.meanSquare();
        double[] squares = {start, start};
        double[] variances = {start, start};
        double level = start;
        double sum = 0;
        for (double value : RETURNS.toArray()) {
            level = 0.99 * level + 0.01 * squares[1];
            double h = fit.parameter(0)
                    + fit.parameter(1) * squares[0]
                    + fit.parameter(2) * variances[1]
                    + fit.parameter(3) * level;
            sum -= (Math.log(2 * Math.PI * h) + value * value / h) / 2;
            squares = new double[] {value * value, squares[0]};
            variances = new double[] {h, variances[0]};
        }
        assertThat(fit.logLikelihood()).isCloseTo(sum, within(1e-7));
    }

    @Test
    void aDefinitionChangesWithTheStepAndWithNothingElse() {
        Function<Integer, String> ofLag = lag -> Garch.of(new Stated(
                        GJR.parameters(),
                        step -> GJR.next(step)
                                .plus(step.residual(2).abs())
                                .plus(step.residual(lag).squared()),
                        garch -> GJR.resembling(garch[0], garch[1], garch[2])))
                .definition();

        assertThat(ofLag.apply(1)).isEqualTo(ofLag.apply(1)).isNotEqualTo(ofLag.apply(0));
        assertThat(Stream.of(
                                Garch.standard(),
                                Garch.gjr(),
                                Garch.egarch(),
                                Garch.gjr().with(STUDENT),
                                Garch.gjr().with(Garch.Distribution.T),
                                Garch.gjr().with(Garch.Mean.AR1))
                        .map(Garch::definition))
                .doesNotHaveDuplicates();
    }
}
