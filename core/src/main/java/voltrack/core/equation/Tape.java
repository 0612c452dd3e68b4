package voltrack.core.equation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.apache.commons.math3.special.Gamma;
import voltrack.core.spec.Internal;

/** Terms laid out in the order in which they are worked out, with a {@linkplain Jets jet} for each. For one thread. */
@Internal
public final class Tape {
    private static final double LEAST = 1e-100;

    private record Instruction(Term term, List<double[]> jets) {}

    private final Jets jets;
    private final IdentityHashMap<Term, double[]> values = new IdentityHashMap<>();
    private final Set<Term> varying = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Instruction> once = new ArrayList<>();
    private final List<Instruction> everyPeriod = new ArrayList<>();

    /** With inputs that change in every period. Any other input is a parameter. */
    Tape(Jets jets, List<Term> changing) {
        this.jets = jets;
        varying.addAll(changing);
    }

    /**
     * Gives the jet of an innovation's log density at z, which the next call overwrites. Variable 0 is z, and the others are
     * the shape, whose values are at {@code theta[at]} onward.
     */
    public static DoubleFunction<double[]> logDensity(Innovation innovation, double[] theta, int at) {
        Term z = Term.input();
        List<Term> shape =
                innovation.parameters().stream().map(parameter -> Term.input()).toList();
        Tape tape = new Tape(new Jets(1 + shape.size()), List.of(z));
        double[] input = tape.jetOf(z);
        double[] result = tape.jetOf(innovation.logDensity(z, shape));
        for (int i = 0; i < shape.size(); i++) {
            tape.jets.variable(tape.jetOf(shape.get(i)), 1 + i, theta[at + i]);
        }
        tape.runOnce();
        return value -> {
            tape.jets.variable(input, 0, value);
            tape.runPeriod();
            return result;
        };
    }

    /** An equation's step as text, which differs whenever the step does. */
    public static String text(VarianceEquation equation) {
        Step step = new Step(equation.parameters());
        Term next = equation.next(step);
        return text(List.of(
                List.copyOf(step.parameters.values()),
                step.residuals,
                step.variances,
                step.components,
                step.nextComponents,
                List.of(next)));
    }

    /** The same for a density. */
    public static String text(Innovation innovation) {
        Term z = Term.input();
        List<Term> shape =
                innovation.parameters().stream().map(parameter -> Term.input()).toList();
        return text(List.of(List.of(z), shape, List.of(innovation.logDensity(z, shape))));
    }

    private static String text(List<List<Term>> groups) {
        List<Term> terms = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        groups.forEach(group -> text.append(numbers(group, terms)));
        for (int i = 0; i < terms.size(); i++) {
            text.append(terms.get(i).operation)
                    .append(terms.get(i).constant)
                    .append(numbers(terms.get(i).operands, terms));
        }
        return text.toString();
    }

    /** The places of some terms in a list, to which new ones are added. */
    private static List<Integer> numbers(List<Term> some, List<Term> all) {
        some.stream().filter(term -> !all.contains(term)).forEach(all::add);
        return some.stream().map(all::indexOf).toList();
    }

    /** The jets of some terms, which are added to the tape with all that they need. */
    List<double[]> jetsOf(List<Term> terms) {
        return terms.stream().map(this::jetOf).toList();
    }

    private double[] jetOf(Term term) {
        double[] jet = values.get(term);
        if (jet == null) {
            jet = jets.zero();
            jet[0] = term.constant;
            values.put(term, jet);
            if (!term.operands.isEmpty()) {
                List<double[]> operands = jetsOf(term.operands);
                if (term.operands.stream().anyMatch(varying::contains)) {
                    varying.add(term);
                }
                (varying.contains(term) ? everyPeriod : once)
                        .add(new Instruction(term, List.of(jet, operands.get(0), operands.get(operands.size() - 1))));
            }
        }
        return jet;
    }

    /** Works out the terms that depend on the parameters alone. */
    void runOnce() {
        once.forEach(this::run);
    }

    void runPeriod() {
        for (int i = 0; i < everyPeriod.size(); i++) {
            run(everyPeriod.get(i));
        }
    }

    private void run(Instruction instruction) {
        double[] out = instruction.jets.get(0);
        double[] a = instruction.jets.get(1);
        double[] b = instruction.jets.get(2);
        double x = a[0];
        switch (instruction.term.operation) {
            case SUM -> {
                for (int i = 0; i < out.length; i++) {
                    out[i] = a[i] + b[i];
                }
            }
            case PRODUCT -> jets.multiply(a, b, out);
            case RECIPROCAL -> jets.compose(a, 1 / x, -1 / (x * x), 2 / (x * x * x), out);
            case EXP -> {
                double exp = Math.exp(x);
                jets.compose(a, exp, exp, exp, out);
            }
            case LOG -> {
                double slope = x > LEAST ? 1 / x : 0;
                jets.compose(a, Math.log(x >= 0 && x < LEAST ? LEAST : x), slope, -slope * slope, out);
            }
            case LOG_GAMMA -> jets.compose(a, Gamma.logGamma(x), Gamma.digamma(x), Gamma.trigamma(x), out);
            case ABS -> jets.compose(a, Math.abs(x), Math.signum(x), 0, out);
            case NEGATIVE_PART -> jets.compose(a, Math.min(x, 0), x < 0 ? 1 : 0, 0, out);
            case INPUT, CONSTANT -> throw new IllegalStateException("an input is not worked out");
        }
    }
}
