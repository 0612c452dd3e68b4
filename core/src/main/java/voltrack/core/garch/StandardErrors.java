package voltrack.core.garch;

import java.util.Collections;
import java.util.List;

/**
 * Three estimates of each parameter's standard error, in the order of {@link Garch#parameterNames}.
 *
 * <p>They are conditional on any constraint that binds. A parameter that a constraint holds fixed has NaN, as have all
 * where the likelihood is flat.
 *
 * @param hessian from the inverse of minus the Hessian
 * @param outerProduct from the inverse of the outer product of the scores
 * @param robust from Bollerslev and Wooldridge's sandwich of the two, which holds if the distribution is wrong
 */
public record StandardErrors(List<Double> hessian, List<Double> outerProduct, List<Double> robust) {
    public StandardErrors {
        hessian = List.copyOf(hessian);
        outerProduct = List.copyOf(outerProduct);
        robust = List.copyOf(robust);
    }

    /** NaN for each of {@code count} parameters. */
    public static StandardErrors undefined(int count) {
        List<Double> none = Collections.nCopies(count, Double.NaN);
        return new StandardErrors(none, none, none);
    }
}
