package voltrack.core.equation;

import java.util.List;
import java.util.stream.Stream;
import voltrack.core.recursive.Loops;
import voltrack.core.spec.Internal;

/** Runs a {@link VarianceEquation} through residuals, in {@link Jets}. For one thread. */
@Internal
public final class Filter {
    private final Jets jets;
    private final Tape tape;
    private final List<double[]> parameters;
    private final List<double[]> residuals;
    private final List<double[]> variances;

    /** The variance just ended and each component; what the step makes of them; and a copy of that. */
    private final List<double[]> carried;

    private final List<double[]> results;
    private final List<double[]> held;
    private final List<double[]> state;
    private final double[] root;

    /** How many of the oldest residuals are from before the window. */
    private int unseen;

    /** With the derivatives that {@code jets} holds: none, for a size of 0. */
    public Filter(VarianceEquation equation, Jets jets) {
        this.jets = jets;
        Step step = new Step(equation.parameters());
        Term next = equation.next(step);
        List<Term> changing = Stream.of(step.residuals, step.variances, step.components)
                .flatMap(List::stream)
                .toList();
        tape = new Tape(jets, changing);
        parameters = tape.jetsOf(List.copyOf(step.parameters.values()));
        residuals = tape.jetsOf(step.residuals);
        variances = tape.jetsOf(step.variances);
        state = tape.jetsOf(changing);
        carried = tape.jetsOf(Stream.concat(Stream.of(step.variances.get(0)), step.components.stream())
                .toList());
        results = tape.jetsOf(
                Stream.concat(Stream.of(next), step.nextComponents.stream()).toList());
        held = results.stream().map(result -> jets.zero()).toList();
        root = jets.zero();
    }

    /** Goes to the start of a window, with the parameters at {@code theta[at]} onward as the variables of that index. */
    public void begin(double[] theta, int at, double[] meanSquare) {
        for (int i = 0; i < parameters.size(); i++) {
            jets.variable(parameters.get(i), at + i, theta[at + i]);
        }
        tape.runOnce();
        double size = Math.sqrt(meanSquare[0]);
        jets.compose(meanSquare, size, 0.5 / size, -0.25 / (size * meanSquare[0]), root);
        for (int i = 0; i < state.size(); i++) {
            copy(i < residuals.size() ? root : meanSquare, state.get(i));
        }
        unseen = residuals.size();
        step();
    }

    /** The coming period's variance. */
    public double[] variance() {
        return variances.get(0);
    }

    /** Takes that period's residual. */
    public void observe(double[] residual) {
        shift(residuals);
        copy(residual, residuals.get(0));
        unseen = Math.max(0, unseen - 1);
        step();
    }

    private void step() {
        tape.runPeriod();
        for (int k = 0; k < held.size(); k++) {
            copy(results.get(k), held.get(k));
        }
        if (unseen > 0) {
            residuals
                    .subList(residuals.size() - unseen, residuals.size())
                    .forEach(residual -> Loops.scale(residual, -1, 0));
            tape.runPeriod();
            for (int k = 0; k < held.size(); k++) {
                Loops.blend(0.5, held.get(k), 0.5, results.get(k), 0);
            }
        }
        shift(variances);
        for (int k = 0; k < held.size(); k++) {
            copy(held.get(k), carried.get(k));
        }
    }

    /** The values that the next step needs, to come back to. */
    public double[] save() {
        return state.stream().mapToDouble(jet -> jet[0]).toArray();
    }

    /** Goes back to saved values. */
    public void restore(double[] saved) {
        for (int i = 0; i < saved.length; i++) {
            state.get(i)[0] = saved[i];
        }
    }

    private static void shift(List<double[]> lags) {
        for (int lag = lags.size() - 1; lag > 0; lag--) {
            copy(lags.get(lag - 1), lags.get(lag));
        }
    }

    private static void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, to.length);
    }
}
