package voltrack.data.cleaning;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Returns;
import voltrack.data.layout.BarField;
import voltrack.data.meaning.Meaning;
import voltrack.data.reading.RangeEstimator;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.reading.SeriesFindings;
import voltrack.data.result.Finding;
import voltrack.data.result.ValueKind;

/** Gives each return a measure of its variance, from a column or from the bar's range. */
public final class Proxy {
    private final Reading reading;
    private final @Nullable RangeEstimator estimator;

    /** Settled on the first series, and then used for the whole file. */
    private @Nullable ProxyScale scale;

    public Proxy(Reading reading) {
        this.reading = reading;
        estimator = RangeEstimator.named(String.valueOf(reading.given(ReadSetting.PROXY)));
    }

    /**
     * The proxy of each whole move. Where there is none, or the move is not one period's, its square stands in.
     *
     * @param bars gives the bar at which each move ends
     */
    public double[] variances(
            String name,
            double[] moves,
            float[] lengths,
            Meaning meaning,
            double periodsPerYear,
            IntFunction<Bar> bars,
            SeriesFindings findings) {
        double[] variances = new double[moves.length];
        for (int i = 0; i < moves.length; i++) {
            Bar bar = bars.apply(i);
            variances[i] = lengths[i] != 1
                    ? Double.NaN
                    : estimator == null ? bar.get(BarField.PROXY) : ofRange(estimator, bar, moves[i], meaning);
        }
        if (estimator == null && moves.length > 0) {
            scale = scale == null
                    ? ProxyScale.settle(name, variances, Returns.ofUnsafe(moves), periodsPerYear, reading)
                    : scale;
            for (int i = 0; i < moves.length; i++) {
                variances[i] = scale.variance(variances[i]);
            }
        }
        ProxyLevel level = new ProxyLevel(!"given".equals(reading.given(ReadSetting.PROXY_LEVEL)));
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

    /**
     * The variance from the previous close to this one: the estimate for the session, plus the squared overnight move.
     * That move is taken from the series' own return, so that it is adjusted if the return is. NaN for a bar that is
     * incomplete or whose range does not hold its open and close.
     */
    private static double ofRange(RangeEstimator estimator, Bar bar, double wholeMove, Meaning meaning) {
        Meaning levels = meaning.kind() == ValueKind.CHANGE ? meaning : Meaning.PRICES;
        if (!bar.isWhole() || !levels.isLevel() || !levels.isUsable(bar.get(BarField.LOW))) {
            return Double.NaN;
        }
        double open = bar.get(BarField.OPEN);
        double up = levels.move(open, bar.get(BarField.HIGH));
        double down = levels.move(open, bar.get(BarField.LOW));
        double move = levels.move(open, bar.get(BarField.CLOSE));
        return estimator.variance(up, down, move) + (wholeMove - move) * (wholeMove - move);
    }
}
