package voltrack.data;

import java.io.Serializable;
import java.util.List;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.data.result.Finding;
import voltrack.data.result.Unit;
import voltrack.data.result.ValueKind;

/**
 * One series as it was read. It may be empty, short or constant: whether to skip it is up to the caller.
 *
 * @param series the decimal log returns, or the changes
 * @param column the header of the column that was read, or {@code column 5} where there is none
 * @param kind what that column held
 * @param unit the unit of that column
 * @param observations the number of values used: for prices, one more than the number of returns
 * @param first the time of the first observation; empty if there is none
 * @param last the time of the last observation; empty if there is none
 * @param findings doubts about the data
 */
public record InputSeries(
        ReturnSeries series,
        String column,
        ValueKind kind,
        Unit unit,
        int observations,
        String first,
        String last,
        List<Finding> findings)
        implements Serializable {
    public InputSeries {
        findings = List.copyOf(findings);
    }

    /** The ticker, the column's header or the file's name. */
    public String name() {
        return series.name();
    }

    /** The sample standard deviation of the {@linkplain Returns#whole whole} moves, with divisor n - 1. NaN for fewer than two. */
    public double standardDeviation() {
        Returns returns = series.returns();
        int n = returns.size();
        double sum = 0;
        for (int i = 0; i < n; i++) {
            sum += returns.whole(i);
        }
        double mean = sum / n;
        double squares = 0;
        for (int i = 0; i < n; i++) {
            double deviation = returns.whole(i) - mean;
            squares += deviation * deviation;
        }
        return n < 2 ? Double.NaN : Math.sqrt(squares / (n - 1));
    }

    InputSeries withoutReturns() {
        return new InputSeries(ReturnSeries.of(name()), column, kind, unit, observations, first, last, findings);
    }

    InputSeries named(String name) {
        return new InputSeries(series.named(name), column, kind, unit, observations, first, last, findings);
    }
}
