package voltrack.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import voltrack.core.spec.UsageException;
import voltrack.data.Evidence.Shape;

/**
 * What a file's values are, decided for the file as a whole.
 *
 * @param kind prices or returns
 * @param unit the unit in which the file gives returns
 * @param divisor what a parsed return is divided by to be decimal; a cell with a percent sign already is
 */
record Meaning(ValueKind kind, Unit unit, double divisor) {
    /** Read as decimals, yearly volatilities below the first are believable, and those above the second are not. */
    private static final double HIGHEST_DECIMAL = 1.25;

    private static final double LOWEST_PERCENT = 3;
    /** Above this, decimals are believed only if nothing else points to percent. */
    private static final double WILD = 1;

    private static final double HIGHEST_PERCENT = 1000;

    static Meaning settle(
            List<Evidence> columns, double periodsPerYear, Layout layout, Numbers numbers, Reading reading) {
        Heading heading = layout.panels.get(0).sources.get(0).value();
        Convention convention = numbers.sawFrenchCode() ? Convention.FRENCH : layout.convention;
        ValueKind kind = kind(columns, heading, convention, reading);
        if (kind == ValueKind.PRICE) {
            return new Meaning(kind, Unit.DECIMAL, 1);
        }
        double volatility = medianSize(columns) * Math.sqrt(Math.PI / 2 * periodsPerYear);
        String given = reading.given(ReadOption.UNIT);
        if (numbers.sawPercent()) {
            if (given == null && columns.stream().anyMatch(column -> column.size > 0.25)) {
                throw new UsageException(
                        "only some returns have a percent sign; write them all alike, or give --unit decimal if those without one are decimals");
            }
            return decided(kind, Unit.PERCENT, 1, "the cells have percent signs", reading);
        }
        if (given != null) {
            Unit unit = given.equals("percent") ? Unit.PERCENT : Unit.DECIMAL;
            return decided(kind, unit, unit.scale(), "", reading);
        }
        // pandas' pct_change gives decimals, so "pct" in a header is believed only where the sizes allow it.
        if (layout.convention == Convention.FRENCH
                || (heading.saysPercent()
                        && (volatility > WILD || heading.text().contains("%")))) {
            return decided(kind, Unit.PERCENT, 100, "the header or the titles say so", reading);
        }
        if (volatility > HIGHEST_PERCENT || (volatility > HIGHEST_DECIMAL && heading.saysBasisPoints())) {
            throw new UsageException(
                    "even in percent the returns have a yearly volatility near " + Math.round(volatility)
                            + "%; convert basis points or amounts of money to returns, or give --unit percent");
        }
        String asDecimals =
                "as decimals the returns have a yearly volatility near " + Math.round(100 * volatility) + "%";
        if (volatility > LOWEST_PERCENT) {
            return decided(kind, Unit.PERCENT, 100, asDecimals, reading);
        }
        if (volatility > WILD && columns.stream().allMatch(column -> column.inHundredths)) {
            return decided(kind, Unit.PERCENT, 100, asDecimals + ", and would be rounded to whole percents", reading);
        }
        if (volatility > HIGHEST_DECIMAL
                || (volatility > WILD && columns.stream().allMatch(column -> column.largest > 1))) {
            throw new UsageException(
                    asDecimals + ", and in percent a hundredth of that; give --unit decimal or --unit percent");
        }
        return decided(kind, Unit.DECIMAL, 1, asDecimals, reading);
    }

    private static Meaning decided(ValueKind kind, Unit unit, double divisor, String reason, Reading reading) {
        reading.decide(ReadOption.UNIT, unit.label(), reason);
        return new Meaning(kind, unit, divisor);
    }

    private static ValueKind kind(List<Evidence> columns, Heading heading, Convention convention, Reading reading) {
        String given = reading.given(ReadOption.INPUT);
        if (given != null) {
            return decided(
                    given.equals("prices")
                            ? ValueKind.PRICE
                            : given.startsWith("log") ? ValueKind.LOG_RETURN : ValueKind.SIMPLE_RETURN,
                    "",
                    reading);
        }
        List<Evidence> changes = withShape(columns, Shape.CHANGES);
        List<Evidence> levels = withShape(columns, Shape.LEVELS);
        boolean few = columns.stream().allMatch(column -> column.count < Evidence.ENOUGH);
        if (heading.field().isPrice() && changes.isEmpty()) {
            if (heading.saysLogarithm()) {
                throw new UsageException(
                        "column " + Reading.quote(heading.label())
                                + " seems to hold logarithms of prices; give the prices or their returns, or --input prices if it does not");
            }
            return decided(ValueKind.PRICE, "the column is " + Reading.quote(heading.label()), reading);
        }
        boolean named = heading.field().isReturn()
                && (few || levels.isEmpty() || medianSize(levels) < 0.5)
                && withShape(columns, Shape.RATIOS).isEmpty();
        if (!named && changes.isEmpty()) {
            boolean silent = withShape(columns, Shape.SILENT).size() == columns.size();
            if (levels.isEmpty() && !silent) {
                throw new UsageException("the values of " + names(columns)
                        + " behave neither like prices nor like returns; give --input prices, log-returns or simple-returns"
                        + (withShape(columns, Shape.RATIOS).isEmpty()
                                ? ""
                                : " (from gross returns, subtract 1 first)"));
            }
            if (!silent) {
                return decided(ValueKind.PRICE, "the values are positive, and each is near the last", reading);
            }
        }
        // A risk-free rate is positive and smooth too, but no larger than the returns beside it.
        double usual = medianSize(changes);
        List<Evidence> prices = levels.stream()
                .filter(column -> column.size > usual && (few || column.count >= Evidence.ENOUGH))
                .toList();
        if (!changes.isEmpty() && !prices.isEmpty()) {
            throw new UsageException(names(prices) + " look like prices, but " + names(changes)
                    + " like returns; choose with --series or --column, or give --input");
        }
        if (convention != Convention.NONE || heading.field() == Field.SIMPLE_RETURN) {
            return decided(
                    ValueKind.SIMPLE_RETURN,
                    convention == Convention.NONE ? "the header says so" : "the layout is that of " + convention.source,
                    reading);
        }
        return decided(
                ValueKind.LOG_RETURN,
                (named ? "the column is " + Reading.quote(heading.label()) : "the values scatter around zero")
                        + ", and nothing says that they are simple returns",
                reading);
    }

    private static ValueKind decided(ValueKind kind, String reason, Reading reading) {
        reading.decide(ReadOption.INPUT, kind.label().replace('_', '-') + "s", reason);
        return kind;
    }

    private static List<Evidence> withShape(List<Evidence> columns, Shape shape) {
        List<Evidence> found = new ArrayList<>();
        for (Evidence column : columns) {
            if (column.shape == shape) {
                found.add(column);
            }
        }
        return found;
    }

    private static double medianSize(List<Evidence> columns) {
        double[] sizes = new double[columns.size()];
        int count = 0;
        for (Evidence column : columns) {
            if (column.shape != Shape.SILENT) {
                sizes[count++] = column.size;
            }
        }
        Arrays.sort(sizes, 0, count);
        return count == 0 ? 0 : sizes[count / 2];
    }

    private static String names(List<Evidence> columns) {
        return Reading.list(columns.stream().map(column -> column.name).toList());
    }

    /** Whether a value has a log return: a price above zero, or a simple return above -100%. */
    boolean isUsable(double value) {
        return kind == ValueKind.PRICE ? value > 0 : kind == ValueKind.LOG_RETURN || value > -divisor;
    }

    /** The decimal log return that ends at a usable value. Only a price needs the one before. */
    double logReturn(double previous, double value) {
        if (kind == ValueKind.PRICE) {
            double ratio = value / previous;
            return ratio > 0 && ratio < Double.POSITIVE_INFINITY
                    ? Math.log(ratio)
                    : Math.log(value) - Math.log(previous);
        }
        return kind == ValueKind.LOG_RETURN ? value / divisor : Math.log1p(value / divisor);
    }
}
