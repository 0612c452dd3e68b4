package voltrack.core.covariance;

import java.util.List;
import java.util.Locale;

/** The regularization of a sample matrix from under two periods per asset, which is singular or nearly so. */
final class ShortWindow {
    private ShortWindow() {}

    /** The share by which to shrink the correlations: zero where the window is long enough. */
    static double shrinkage(int periods, int assets) {
        return periods < 2 * assets ? assets / (double) (assets + periods) : 0;
    }

    static List<String> notes(double shrinkage) {
        return shrinkage == 0
                ? List.of()
                : List.of(String.format(
                        Locale.ROOT,
                        "The window has under two periods per asset, so its sample correlations were regularized:"
                                + " shrunk by %.0f%%.",
                        100 * shrinkage));
    }
}
