package voltrack.reports.simulate;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import voltrack.core.simulate.Market;
import voltrack.core.simulate.Simulation;
import voltrack.core.spec.UsageException;
import voltrack.reports.table.Table;
import voltrack.reports.table.Table.Column;

/** Tables whose row is a market's current period. Periods are weekdays, and the first return ends on 2000-01-04. */
final class MarketTables {
    private static final LocalDate FIRST_MONDAY = LocalDate.of(2000, 1, 3);
    private static final double FIRST_PRICE = 100;
    /** Longer series go without dates, which would run into years that no reader believes. */
    private static final int MOST_DATED_DAYS = 100_000;

    private MarketTables() {}

    /** Padded, so that a folder lists its files in order. */
    static String name(int series) {
        String digits = Integer.toString(series + 1);
        return "S" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
    }

    static Table<Market> values(int days, int from, int to, boolean prices) {
        return table(
                days, from, to, i -> new Column<>(name(i), market -> prices ? price(market, i) : market.logReturn(i)));
    }

    static Table<Market> truth(int days, Simulation simulation) {
        Table<Market> variances =
                table(days, 0, simulation.series(), i -> new Column<>(name(i), market -> market.variance(i)));
        return simulation.series() > 1 ? variances.with("correlation", Market::meanCorrelation) : variances;
    }

    private static Table<Market> table(int days, int from, int to, IntFunction<Column<Market>> column) {
        List<Column<Market>> columns = new ArrayList<>();
        if (days <= MOST_DATED_DAYS) {
            columns.add(new Column<>("date", market -> weekday(market.periods())));
        }
        for (int i = from; i < to; i++) {
            columns.add(column.apply(i));
        }
        return new Table<>(columns);
    }

    private static String weekday(int count) {
        return FIRST_MONDAY.plusDays(count / 5 * 7L + count % 5).toString();
    }

    private static double price(Market market, int series) {
        double total = market.totalReturn(series);
        if (Math.abs(total) > 700) {
            throw new UsageException("the price of " + name(series) + " leaves the range of a number on day "
                    + market.periods() + ": write returns, or lower the volatility");
        }
        return FIRST_PRICE * StrictMath.exp(total);
    }
}
