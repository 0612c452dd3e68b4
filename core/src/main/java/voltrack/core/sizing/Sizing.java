package voltrack.core.sizing;

import voltrack.core.recursive.LearningRate;
import voltrack.core.recursive.TrackingBound;
import voltrack.core.series.Returns;

/**
 * A learning rate sized from drift. Noise and drift are relative to the variance itself, so they have no unit.
 *
 * <p>The largest step of a variance cannot be observed, so K is a typical step. Take two adjacent blocks of {@code b}
 * squared returns, with sums {@code S0} and {@code S1}. Their relative change {@code c = 2 (S1 - S0) / (S0 + S1)} holds
 * drift and noise. Consecutive days share their drift, so the sum {@code D} of their squared differences, two days at a
 * time, gives the noise in {@code c^2} alone: {@code v = 4 D / (S0 + S1)^2}. Over all pairs of blocks, {@code K^2 =
 * mean(c^2 - v) / b^2} and {@code M = mean(v) b / 2}, and Theorem 3.4 turns these into an alpha. The block length is
 * the least with {@code b >= 2 / alpha}, so that drift is measured over the tracker's own memory.
 *
 * <p>A few years of returns measure alpha less exactly than markets agree on it. So the recommendation is a geometric
 * mean of the measurement, weighted by the number of returns, and of 0.04, weighted by {@code 500 M}.
 *
 * @param rate the recommended learning rate
 * @param measuredAlpha the alpha from this history alone
 * @param noise M, the variance of a squared return over the squared variance: 2 for Gaussian returns
 * @param blockLength the periods over which drift was measured
 */
public record Sizing(LearningRate rate, double measuredAlpha, double noise, double blockLength) {
    /** Sizes alpha from the realized variances, or squared returns, of {@code history}. */
    public static Sizing of(Returns history) {
        DriftMeter meter = new DriftMeter();
        meter.observe(history);
        return meter.sums().sizing();
    }

    /** The recommended alpha. */
    public double alpha() {
        return rate.alpha();
    }

    /** This sizing with the same noise, and the drift for which {@code other} is optimal. */
    public Sizing at(double other) {
        return new Sizing(new LearningRate(other), measuredAlpha, noise, blockLength);
    }

    /** K, the typical relative change of the variance per period, for which {@link #alpha} is optimal. */
    public double drift() {
        double alpha = alpha();
        return Math.sqrt(noise * alpha * alpha * alpha / (1 - alpha)) / (2 - alpha);
    }

    /** Theorem 3.4's bound on the mean squared relative error, whose least value is at {@link #alpha}. */
    public TrackingBound bound() {
        return new TrackingBound(noise, drift());
    }
}
