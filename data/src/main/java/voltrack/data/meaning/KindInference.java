package voltrack.data.meaning;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Field;
import voltrack.data.layout.Heading;
import voltrack.data.meaning.Evidence.Shape;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.Convention;
import voltrack.data.result.Finding.Weight;
import voltrack.data.result.Unit;

/** Decides whether each series holds prices, returns or changes. Each instance is used once. */
final class KindInference {
    /** Log and simple returns of this size differ by a twentieth. */
    private static final double MATERIAL_RETURN = 0.1;

    private final Convention convention;
    private final Reading reading;
    private final List<Evidence> changes = new ArrayList<>();
    private boolean guessedLog;
    private String reason = "";

    KindInference(Convention convention, Reading reading) {
        this.convention = convention;
        this.reading = reading;
    }

    /** For each column, in order, a value of {@link ReadSetting#INPUT} other than {@code changes}. */
    Map<Evidence, String> of(List<Evidence> columns, boolean sawPercent) {
        Map<Evidence, String> inputs = new LinkedHashMap<>();
        List<Evidence> rest = new ArrayList<>();
        ChangeSigns signs = new ChangeSigns(columns, sawPercent);
        for (Evidence column : columns) {
            String input = reading.options.choice(ReadSetting.INPUT, column.name);
            if (input == null && signs.show(column)) {
                changes.add(column);
                input = "changes";
            }
            if (input == null) {
                rest.add(column);
            }
            inputs.put(
                    column,
                    input == null
                            ? ""
                            : !input.equals("changes")
                                    ? input
                                    : ChangeSigns.isLevel(column) ? "levels" : "differences");
        }
        if (!changes.isEmpty() && rest.stream().allMatch(column -> column.shape == Shape.SILENT)) {
            rest.forEach(column -> inputs.put(column, String.valueOf(inputs.get(changes.get(0)))));
            reason = "the headers or the values are those of yields, spreads or money";
        } else if (!rest.isEmpty()) {
            String input = infer(rest);
            rest.forEach(column -> inputs.put(
                    column, input.equals("log-returns") && column.heading.saysSimple() ? "simple-returns" : input));
        }
        return inputs;
    }

    String reason() {
        return reason;
    }

    /** Prices and returns are not mixed unasked, so the columns are judged together. */
    private String infer(List<Evidence> columns) {
        Heading heading = columns.get(0).heading;
        List<Evidence> scattered = Evidence.withShape(columns, Shape.CHANGES);
        List<Evidence> levels = Evidence.withShape(columns, Shape.LEVELS);
        boolean hasRatios = !Evidence.withShape(columns, Shape.RATIOS).isEmpty();
        boolean few = columns.stream().allMatch(column -> column.count < Evidence.ENOUGH);
        if (heading.field().isPrice() && scattered.isEmpty()) {
            if (heading.saysLogarithm()) {
                throw new UsageException("column " + Reading.quote(heading.label())
                        + " seems to hold logarithms of prices; give --input changes if so, or --input prices if not");
            }
            return decided("prices", "the column is " + Reading.quote(heading.label()));
        }
        boolean named = (heading.field().isReturn() || heading.saysSimple())
                && (few || levels.isEmpty() || Evidence.medianSize(levels) < 0.5)
                && !hasRatios;
        if (!named
                && scattered.isEmpty()
                && Evidence.withShape(columns, Shape.SILENT).size() < columns.size()) {
            if (levels.isEmpty()) {
                throw new UsageException("the values of " + Evidence.names(columns)
                        + " behave neither like prices nor like returns; give --input prices, log-returns, simple-returns or changes"
                        + (hasRatios ? " (from gross returns, subtract 1 first)" : ""));
            }
            return decided("prices", "the values are positive, and each is near the last");
        }
        // A risk-free rate is positive and smooth too, but no larger than the returns beside it.
        double usual = Evidence.medianSize(scattered);
        List<Evidence> prices = levels.stream()
                .filter(column -> column.size > usual && (few || column.count >= Evidence.ENOUGH))
                .toList();
        if (!scattered.isEmpty() && !prices.isEmpty()) {
            throw new UsageException(Evidence.names(prices) + " look like prices, but " + Evidence.names(scattered)
                    + " like returns; choose with --series or --column, or give --input");
        }
        return ofReturns(columns, named);
    }

    private String ofReturns(List<Evidence> columns, boolean named) {
        Heading heading = columns.get(0).heading;
        if (columns.stream().allMatch(column -> column.heading.field() == Field.LOG_RETURN)) {
            return decided("log-returns", "the header says so");
        }
        if (convention != Convention.NONE) {
            return decided("simple-returns", "the layout is that of " + convention.source);
        }
        if (columns.stream().allMatch(column -> column.heading.saysSimple())) {
            return decided("simple-returns", "the header says so");
        }
        guessedLog = true;
        return decided(
                "log-returns",
                (named ? "the column is " + Reading.quote(heading.label()) : "the values scatter around zero")
                        + ", and nothing says that they are simple returns");
    }

    private String decided(String input, String why) {
        reason = why;
        return input;
    }

    /** Records what could have gone another way, once the units of the {@code returns} are known. */
    void reportGuesses(List<Evidence> returns, Map<Evidence, Unit> units) {
        if (!changes.isEmpty()) {
            reading.guess(
                    Weight.TOLD,
                    Evidence.names(changes) + (changes.size() == 1 ? " is" : " are")
                            + " taken for yields, spreads or money, and modelled by changes in the file's own unit; if not, give --input");
        }
        double largest = 0;
        boolean losesOverAll = false;
        for (Evidence column : returns) {
            double scale = units.getOrDefault(column, Unit.DECIMAL).scale();
            largest = Math.max(largest, column.largest / scale);
            losesOverAll |= column.least <= -scale;
        }
        if (guessedLog && largest > 0 && !losesOverAll) {
            boolean unitInDoubt =
                    reading.given(ReadSetting.UNIT) == null && !units.containsValue(Unit.PERCENT) && largest < 0.25;
            reading.guess(
                    largest < MATERIAL_RETURN ? Weight.TOLD : Weight.FLAGGED,
                    "the values are read as " + (unitInDoubt ? "decimal " : "")
                            + "log returns, though the file does not say so; if they are simple returns give --input simple-returns"
                            + (unitInDoubt ? ", and if in percent --unit percent" : ""));
        }
    }
}
