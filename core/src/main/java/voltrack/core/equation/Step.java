package voltrack.core.equation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What a {@link VarianceEquation} may use to give the next period's variance. */
public final class Step {
    private static final int MOST_LAGS = 1000;

    final Map<String, Term> parameters = new LinkedHashMap<>();
    final List<Term> residuals = new ArrayList<>();
    final List<Term> variances = new ArrayList<>();
    final List<Term> components = new ArrayList<>();
    final List<Term> nextComponents = new ArrayList<>();

    Step(List<Parameter> declared) {
        declared.forEach(parameter -> parameters.put(parameter.name(), Term.input()));
        lagged(residuals, 0);
        lagged(variances, 0);
    }

    /** The parameter with this name. */
    public Term parameter(String name) {
        Term parameter = parameters.get(name);
        if (parameter == null) {
            throw new IllegalArgumentException(
                    "the equation has no parameter '" + name + "', only " + parameters.keySet());
        }
        return parameter;
    }

    /** A return less its mean: that of the period just ended at lag 0. */
    public Term residual(int lag) {
        return lagged(residuals, lag);
    }

    /** The variance of the period whose residual has the same lag. */
    public Term variance(int lag) {
        return lagged(variances, lag);
    }

    /**
     * A further variance that is carried from step to step, such as a long-run level.
     *
     * @param update gives its next value from its present one
     * @return its present value and its next, in that order
     */
    public List<Term> component(UnaryOperator<Term> update) {
        Term present = Term.input();
        Term next = update.apply(present);
        components.add(present);
        nextComponents.add(next);
        return List.of(present, next);
    }

    private static Term lagged(List<Term> terms, int lag) {
        if (lag < 0 || lag > MOST_LAGS) {
            throw new IllegalArgumentException("a lag must be from 0 to " + MOST_LAGS + ", got " + lag);
        }
        while (terms.size() <= lag) {
            terms.add(Term.input());
        }
        return terms.get(lag);
    }
}
