package voltrack.data;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;
import voltrack.data.Finding.Kind;

/** Gives each return a measure of its variance, from a column or from the bar's range. */
final class Proxy {
    private final Reading reading;
    /** Settled on the first series, and then used for the whole file. */
    private @Nullable ProxyScale scale;

    Proxy(Reading reading) {
        this.reading = reading;
    }

    /** The columns less the proxy's own, which is not a series. */
    static List<Heading> without(List<Heading> columns, Header header, Reading reading) {
        String given = reading.given(ReadOption.PROXY);
        if (given == null || RangeEstimator.named(given) != null) {
            return columns;
        }
        List<Heading> rest = new ArrayList<>(columns);
        rest.removeAll(header.find(ReadOption.PROXY, given));
        return rest;
    }

    /** The columns that a series' proxy needs: none, one, or open, high, low and close. */
    static List<Heading> columns(Source source, List<Source> all, Header header, Reading reading) {
        String given = reading.given(ReadOption.PROXY);
        List<String> wanted = reading.options.list(ReadOption.SERIES);
        if (given == null
                || (all.size() > 1
                        && !reading.options.keeps(source.name(), source.value().label()))) {
            return List.of();
        }
        if (RangeEstimator.named(given) != null) {
            reading.decide(ReadOption.PROXY, given, "");
            return List.of(
                    sibling(source, given, Field.OPEN),
                    sibling(source, given, Field.HIGH),
                    sibling(source, given, Field.LOW),
                    sibling(source, given, Field.CLOSE, Field.LAST, Field.PRICE, Field.ADJUSTED_CLOSE));
        }
        List<Heading> named = header.find(ReadOption.PROXY, given);
        for (Heading heading : named) {
            boolean own = !heading.instrument().isEmpty()
                    && heading.instrument().equals(source.value().instrument());
            if (own || (named.size() == 1 && (all.size() == 1 || wanted.size() == 1))) {
                reading.decide(ReadOption.PROXY, heading.label(), "");
                return List.of(heading);
            }
        }
        throw new UsageException("--proxy " + given + " is one column, but the file has " + all.size()
                + " series; choose its series with --series");
    }

    private static Heading sibling(Source source, String estimator, Field... fields) {
        for (Field field : fields) {
            for (Heading heading : source.siblings()) {
                if (heading.field() == field
                        && heading.instrument().equals(source.value().instrument())) {
                    return heading;
                }
            }
        }
        throw new UsageException("--proxy " + estimator + " needs open, high, low and close columns, which "
                + Reading.quote(source.name()) + " lacks");
    }

    /** Adds the proxy of each return, which ends at the given row. Where there is none, the squared return stands in. */
    Returns attach(
            String name, Returns returns, double periodsPerYear, Block block, int slot, int[] rows, Findings findings) {
        RangeEstimator estimator = RangeEstimator.named(String.valueOf(reading.given(ReadOption.PROXY)));
        double[][] columns = block.values;
        double[] variances = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            int row = rows[i];
            variances[i] = estimator == null
                    ? columns[slot + 1][row]
                    : estimator.variance(
                            columns[slot + 1][row],
                            columns[slot + 2][row],
                            columns[slot + 3][row],
                            columns[slot + 4][row],
                            returns.get(i));
        }
        if (estimator == null && rows.length > 0) {
            scale = scale == null ? ProxyScale.settle(name, variances, returns, periodsPerYear, reading) : scale;
            for (int i = 0; i < rows.length; i++) {
                variances[i] = scale.variance(variances[i]);
            }
        }
        for (int i = 0; i < rows.length; i++) {
            if (!(variances[i] >= 0 && variances[i] < Double.POSITIVE_INFINITY)) {
                variances[i] = returns.realizedVariance(i);
                if (findings.count(Kind.NO_PROXY, block.times[rows[i]])) {
                    findings.add(
                            Kind.NO_PROXY,
                            block.times[rows[i]],
                            "line " + block.lines[rows[i]] + " has no usable proxy, so the squared return stands in");
                }
            }
        }
        return returns.withRealizedVariance(variances);
    }
}
