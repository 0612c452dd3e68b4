package voltrack.data.meaning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Heading;
import voltrack.data.layout.Numbers;
import voltrack.data.layout.TableLayout;
import voltrack.data.meaning.Evidence.Shape;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.Convention;
import voltrack.data.result.Finding.Weight;
import voltrack.data.result.Unit;

/** Decides whether each column of returns is in decimals or in percent, from its yearly volatility as decimals. */
final class UnitInference {
    /** Cells with percent signs are parsed as fractions, and so average less than this. */
    static final double MOST_WITH_SIGN = 0.25;

    /** Yearly volatilities below the first are believable, and those above the second are not. */
    private static final double HIGHEST_DECIMAL = 1.25;

    private static final double LOWEST_PERCENT = 3;

    /** Above this, decimals are believed only if nothing else points to percent. */
    private static final double WILD = 1;

    private static final double HIGHEST_PERCENT = 1000;

    /** A column this many times larger or smaller than the file's usual one may be in the other unit. */
    private static final double APART = 25;

    private final double toYear;
    private final TableLayout layout;
    private final Numbers numbers;
    private final Reading reading;
    private String reason = "";
    private String guess = "";

    UnitInference(double periodsPerYear, TableLayout layout, Numbers numbers, Reading reading) {
        toYear = Math.sqrt(Math.PI / 2 * periodsPerYear);
        this.layout = layout;
        this.numbers = numbers;
        this.reading = reading;
    }

    Map<Evidence, Unit> of(List<Evidence> columns) {
        guess = "";
        Map<Evidence, Unit> units = new HashMap<>();
        List<Evidence> rest = new ArrayList<>();
        for (Evidence column : columns) {
            String given = reading.options.choice(ReadSetting.UNIT, column.name);
            if (numbers.sawPercent() && column.size > MOST_WITH_SIGN && given == null) {
                throw new UsageException(
                        "only some returns have a percent sign; write them all alike, or give --unit decimal if those without one are decimals");
            }
            if (numbers.sawPercent() && !(column.size > MOST_WITH_SIGN)) {
                units.put(column, decided(Unit.PERCENT, "the cells have percent signs"));
            } else if (given != null) {
                units.put(column, Unit.valueOf(given.toUpperCase(Locale.ROOT)));
            } else {
                rest.add(column);
            }
        }
        if (!rest.isEmpty()) {
            double size = Evidence.medianSize(rest);
            Unit usual = usual(rest, size * toYear);
            // The tickers of a long file share one column, and so one unit.
            rest.forEach(column -> units.put(column, column.isTicker ? usual : own(column, usual, size)));
        }
        return units;
    }

    private Unit usual(List<Evidence> columns, double volatility) {
        Heading heading = columns.get(0).heading;
        String asDecimals =
                "as decimals the returns have a yearly volatility near " + Math.round(100 * volatility) + "%";
        boolean inHundredths = columns.stream().allMatch(column -> column.inHundredths || column.shape != Shape.CHANGES)
                && columns.stream().anyMatch(column -> column.inHundredths);
        if (layout.convention == Convention.FRENCH || heading.saysPercent()) {
            boolean few = columns.stream().allMatch(column -> column.count < Evidence.ENOUGH);
            // pandas' pct_change gives decimals, so only a sign or a source is a real hint.
            boolean plain =
                    layout.convention == Convention.FRENCH || heading.text().contains("%");
            if (volatility > WILD || (plain && (inHundredths || few))) {
                guess = volatility > WILD && volatility < LOWEST_PERCENT && !inHundredths && !few
                        ? asDecimals + ", but the header says percent and was believed; if not, give --unit decimal"
                        : "";
                return decided(Unit.PERCENT, "the header or the titles say so");
            }
            guess = plain
                    ? "the header suggests percent, but " + asDecimals
                            + ", and they are read so; if not, give --unit percent"
                    : "";
        }
        if (volatility > HIGHEST_PERCENT || (volatility > HIGHEST_DECIMAL && heading.saysBasisPoints())) {
            throw new UsageException(
                    "even in percent the returns have a yearly volatility near " + Math.round(volatility)
                            + "%; give --input changes for basis points or amounts of money, or else --unit percent");
        }
        if (volatility > LOWEST_PERCENT) {
            return decided(Unit.PERCENT, asDecimals);
        }
        if (volatility > WILD && inHundredths) {
            return decided(Unit.PERCENT, asDecimals + ", and would be rounded to whole percents");
        }
        if (volatility > HIGHEST_DECIMAL
                || (volatility > WILD && columns.stream().allMatch(column -> column.largest > 1))) {
            throw new UsageException(
                    asDecimals + ", and in percent a hundredth of that; give --unit decimal or --unit percent");
        }
        if (guess.isEmpty() && (volatility > WILD || inHundredths)) {
            guess = asDecimals
                    + ", and are read so; if they are those of a quiet asset in percent, give --unit percent";
        }
        return decided(Unit.DECIMAL, asDecimals);
    }

    /** The file's usual unit, unless this column is too far from the others for that. */
    private Unit own(Evidence column, Unit usual, double usualSize) {
        double volatility = column.size * toYear;
        if (column.shape != Shape.CHANGES || column.count < Evidence.ENOUGH) {
            return usual;
        }
        if (usual == Unit.DECIMAL && column.size > APART * usualSize && volatility > LOWEST_PERCENT) {
            guess = Reading.quote(column.name)
                    + " is far larger than the other columns, and is read in percent; if not, give --unit decimal";
            return Unit.PERCENT;
        }
        if (usual == Unit.PERCENT
                && APART * column.size < usualSize
                && volatility < WILD
                && !column.inHundredths
                && !column.heading.saysPercent()) {
            throw new UsageException("the other columns are in percent, but column " + Reading.quote(column.name)
                    + " is " + Math.round(usualSize / column.size) + " times smaller; give --unit percent,"
                    + NameKey.of(column.name)
                    + "=decimal if it is in decimals, or --unit percent if it is as quiet as that");
        }
        return usual;
    }

    private Unit decided(Unit unit, String why) {
        reason = why;
        return unit;
    }

    String reason() {
        return reason;
    }

    void reportGuess() {
        if (!guess.isEmpty()) {
            reading.guess(Weight.FLAGGED, guess);
        }
    }
}
