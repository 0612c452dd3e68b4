package voltrack.core.sizing;

import java.util.stream.IntStream;
import voltrack.core.model.Forecaster;
import voltrack.core.model.VolatilityModel;
import voltrack.core.recursive.Resumable;
import voltrack.core.recursive.State;
import voltrack.core.recursive.TrackedVariance;
import voltrack.core.series.Returns;

/**
 * The variance tracker whose alpha maximizes the Gaussian likelihood of all its past, renewed every 16 periods.
 *
 * <p>Trackers run side by side at alphas from 0.71 down to 0.0005, each {@code 1 / sqrt 2} of the last, so no refit
 * rereads the past and no local peak can trap it. A parabola through the best three places the maximum to about 3%, and the
 * forecast is interpolated between the trackers on either side. A realized variance, where one is given, replaces
 * {@code r^2}.
 */
public record LikelihoodTracker() implements VolatilityModel {
    private static final int REFIT_EVERY = 16;
    private static final double[] ALPHAS =
            IntStream.range(0, 22).mapToDouble(LikelihoodTracker::alphaAt).toArray();

    @Override
    public Forecaster start(Returns history) {
        return new Running(history);
    }

    private static double alphaAt(double position) {
        return StrictMath.pow(2, -(position + 1) / 2);
    }

    private static final class Running implements Forecaster, Resumable {
        private final AlphaGrid grid;
        private double position;
        private double alpha;
        private long sinceRefit;

        Running(Returns history) {
            grid = new AlphaGrid(ALPHAS, TrackedVariance.seed(history));
            for (int t = 0; t < history.size(); t++) {
                grid.observe(history.realizedVariance(t));
            }
            refit();
        }

        @Override
        public double variance(int horizon) {
            int faster = Math.min((int) position, ALPHAS.length - 2);
            double share = position - faster;
            return horizon * ((1 - share) * grid.variance(faster) + share * grid.variance(faster + 1));
        }

        @Override
        public void observe(double logReturn) {
            observe(logReturn, logReturn * logReturn);
        }

        @Override
        public void observe(double logReturn, double realizedVariance) {
            grid.observe(realizedVariance);
            if (++sinceRefit == REFIT_EVERY) {
                sinceRefit = 0;
                refit();
            }
        }

        @Override
        public double effectiveAlpha() {
            return alpha;
        }

        @Override
        public void exchange(State state) {
            grid.exchange(state);
            position = state.exchange(position);
            alpha = state.exchange(alpha);
            sinceRefit = state.exchange(sinceRefit);
        }

        private void refit() {
            int best = 0;
            double least = grid.loss(0);
            for (int i = 1; i < ALPHAS.length; i++) {
                double loss = grid.loss(i);
                if (loss < least) {
                    best = i;
                    least = loss;
                }
            }
            position = best;
            if (best > 0 && best < ALPHAS.length - 1) {
                double faster = grid.loss(best - 1) - least;
                double slower = grid.loss(best + 1) - least;
                double shift = (faster - slower) / (2 * (faster + slower));
                position += Double.isFinite(shift) ? shift : 0;
            }
            alpha = alphaAt(position);
        }
    }
}
