package voltrack.backtest.result;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.stats.DieboldMariano;
import voltrack.backtest.stats.MincerZarnowitz;

/**
 * The accuracy of one model on one series at one horizon.
 *
 * @param series the series' name
 * @param model the model as it was typed
 * @param horizon the number of periods that each forecast covers
 * @param n the number of scored forecasts
 * @param firstTarget the last date that the first of them covers
 * @param lastTarget the last date that the last of them covers
 * @param losses the mean of each loss
 * @param rank one more than the number of models with a lower QLIKE
 * @param comparison the test of its QLIKE against another model's; null for the benchmark, or the only model
 * @param mcsP its Model Confidence Set p-value, on QLIKE
 * @param regression the test for bias
 */
public record Score(
        String series,
        String model,
        int horizon,
        int n,
        String firstTarget,
        String lastTarget,
        List<Double> losses,
        int rank,
        @Nullable Comparison comparison,
        double mcsP,
        MincerZarnowitz regression)
        implements MeanLosses, Serializable {
    /** The least p-value of a member of the confidence set. */
    public static final double SET_LEVEL = 0.1;

    /**
     * A model against the benchmark. With no benchmark, it is against the best model, and the best against the second.
     *
     * @param against the other model
     * @param test negative where this model is the better
     */
    public record Comparison(String against, DieboldMariano test) implements Serializable {}

    /** The p-value of the {@link #comparison}, or NaN. */
    public double dmP() {
        return comparison == null ? Double.NaN : comparison.test().pValue();
    }

    /** Whether the model is in the 90% confidence set: the data cannot tell it from the best. */
    public boolean isInConfidenceSet() {
        return mcsP >= SET_LEVEL;
    }
}
