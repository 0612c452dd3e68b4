package voltrack.data.meaning;

import java.util.List;
import java.util.regex.Pattern;
import voltrack.data.meaning.Evidence.Shape;

/** Recognizes the series that have no meaningful return: yields, spreads and amounts of money. */
final class ChangeSigns {
    private static final String TERM = "\\d+(\\.\\d+)?[ _-]?(m|mo|mos|mth|months?|y|yr|yrs|years?|w|wk|weeks?)";

    /** As in 3 Mo, 10-Year Treasury, DE10Y, USGG10YR and T10Y2Y; and the Federal Reserve's DGS10 and DTB3. */
    private static final Pattern TENOR = Pattern.compile("(.*[^a-z0-9.])?(?!vix)[a-z]{0,4}" + TERM
            + "(\\d+[a-z]+)?([^a-z0-9].*)?|(dgs|dfii|dtb|gs|gt|usswap|dswp)\\d+([^a-z0-9].*)?");

    private static final Pattern RATE = word(
            "yields?|ytm|[a-z]*ibor|sofr|sonia|estr|eonia|effr|dff|fed ?funds|(interest|swap|policy|deposit|repo|short) rates?|breakeven|\\^?(tnx|irx|fvx|tyx)");
    private static final Pattern SPREAD = word("spreads?|oas|cds|basis points|bps|(?<=.)bp");
    private static final Pattern MONEY =
            word("pnl|p ?[&/] ?l|p and l|profit( and | ?& ?| ?/ ?)loss|(net|daily) profit|(?<![a-z] )profit(?! [a-z])");

    /** A yield in percent is below this, and the price of a bond or the level of its index is above it. */
    private static final double HIGHEST_RATE = 30;

    private final boolean sawPercent;
    private final long tenors;
    private final double usualReturn;

    /** For the columns of one file. */
    ChangeSigns(List<Evidence> columns, boolean sawPercent) {
        this.sawPercent = sawPercent;
        tenors = columns.stream()
                .filter(column -> column.size < HIGHEST_RATE && says(TENOR, column))
                .limit(2)
                .count();
        usualReturn = Evidence.medianSize(Evidence.withShape(columns, Shape.CHANGES));
    }

    private static Pattern word(String words) {
        return Pattern.compile("(.*[^a-z])?(" + words + ")([^a-z].*)?");
    }

    private static boolean says(Pattern pattern, Evidence column) {
        for (String title : column.titles) {
            if (pattern.matcher(title).matches()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a column's headers and values show it to be one of these. A header alone never does. */
    boolean show(Evidence column) {
        if (column.shape == Shape.SILENT || column.heading.field().isReturn() || column.heading.saysSimple()) {
            return false;
        }
        // A column of money scatters around zero, unless it is a running total.
        if (says(MONEY, column) && !sawPercent) {
            return true;
        }
        // 3M is also a company.
        boolean isTenor = says(TENOR, column) && (tenors > 1 || !column.name.equalsIgnoreCase("3m"));
        boolean isRate = column.size < HIGHEST_RATE
                && (isTenor
                        || says(RATE, column)
                        || (sawPercent
                                && usualReturn == 0
                                && column.shape == Shape.LEVELS
                                && column.count >= Evidence.ENOUGH
                                && column.size < UnitInference.MOST_WITH_SIGN));
        if (isRate || says(SPREAD, column)) {
            return isLevel(column);
        }
        // Among returns, a smooth column that is no larger than they are is a risk-free return.
        return column.shape != Shape.CHANGES && column.size > usualReturn && column.crossesZero();
    }

    /** Whether such a column is a level, and not already its changes. */
    static boolean isLevel(Evidence column) {
        if (column.count >= Evidence.ENOUGH) {
            return !(column.autocorrelation() < 0.5) || (column.least > 0 && !says(MONEY, column));
        }
        return !says(MONEY, column)
                && (column.shape == Shape.LEVELS || !(column.autocorrelation() < 0.3) || column.least > 0);
    }
}
