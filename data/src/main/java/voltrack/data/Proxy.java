package voltrack.data;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;

/** Gives each return a measure of its variance, from a column or from the bar's range. */
final class Proxy {
    private final Reading reading;
    private final @Nullable RangeEstimator estimator;

    /** Settled on the first series, and then used for the whole file. */
    private @Nullable ProxyScale scale;

    Proxy(Reading reading) {
        this.reading = reading;
        estimator = RangeEstimator.named(String.valueOf(reading.given(ReadOption.PROXY)));
    }

    /** The columns that the option names, which are not series. */
    static List<Heading> named(Header header, Reading reading) {
        String given = reading.given(ReadOption.PROXY);
        return given == null || RangeEstimator.named(given) != null ? List.of() : header.find(ReadOption.PROXY, given);
    }

    /** The column of a series' proxy. Null if it has none, or if that is made from its bars. */
    static @Nullable Heading column(Source source, List<Source> all, Header header, Reading reading) {
        String given = reading.given(ReadOption.PROXY);
        if (given == null
                || (all.size() > 1
                        && !reading.options.keeps(source.name(), source.value().label()))) {
            return null;
        }
        if (RangeEstimator.named(given) != null) {
            reading.decide(ReadOption.PROXY, given, "");
            if (Stream.of(Figure.OPEN, Figure.HIGH, Figure.LOW, Figure.CLOSE)
                    .anyMatch(figure -> figure.in(source) == null)) {
                throw new UsageException("--proxy " + given + " needs open, high, low and close columns, which "
                        + Reading.quote(source.name()) + " lacks");
            }
            return null;
        }
        List<Heading> named = named(header, reading);
        for (Heading heading : named) {
            boolean own = !heading.instrument().isEmpty()
                    && heading.instrument().equals(source.value().instrument());
            if (own
                    || (named.size() == 1
                            && (all.size() == 1
                                    || reading.options.list(ReadOption.SERIES).size() == 1))) {
                reading.decide(ReadOption.PROXY, heading.label(), "");
                return heading;
            }
        }
        throw new UsageException("--proxy " + given + " is one column, but the file has " + all.size()
                + " series; choose its series with --series");
    }

    /**
     * The proxy of each whole move. Where there is none, or the move is not one period's, its square stands in.
     *
     * @param bars gives the bar at which each move ends
     */
    double[] variances(
            String name,
            double[] moves,
            float[] lengths,
            Meaning meaning,
            double periodsPerYear,
            IntFunction<Bar> bars,
            Findings findings) {
        double[] variances = new double[moves.length];
        for (int i = 0; i < moves.length; i++) {
            Bar bar = bars.apply(i);
            variances[i] = lengths[i] != 1
                    ? Double.NaN
                    : estimator == null ? bar.get(Figure.PROXY) : estimator.variance(bar, moves[i], meaning);
        }
        if (estimator == null && moves.length > 0) {
            scale = scale == null
                    ? ProxyScale.settle(name, variances, Returns.ofUnsafe(moves), periodsPerYear, reading)
                    : scale;
            for (int i = 0; i < moves.length; i++) {
                variances[i] = scale.variance(variances[i]);
            }
        }
        ProxyLevel level = new ProxyLevel(!"given".equals(reading.given(ReadOption.PROXY_LEVEL)));
        for (int i = 0; i < moves.length; i++) {
            double square = moves[i] * moves[i];
            boolean usable = variances[i] >= 0 && variances[i] < Double.POSITIVE_INFINITY;
            variances[i] = usable ? level.take(variances[i], square) : square;
            if (!usable && lengths[i] == 1) {
                Bar bar = bars.apply(i);
                findings.flag(
                        Finding.Kind.NO_PROXY,
                        bar.stamp,
                        () -> "line " + bar.line
                                + (estimator == null
                                        ? " has no usable proxy"
                                        : " gives no range estimate, for want of a range that holds its open and close")
                                + ", so the squared return stands in");
            }
        }
        level.report(findings);
        return variances;
    }
}
