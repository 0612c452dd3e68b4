package voltrack.backtest.covariance;

import java.util.List;

/** Lists of names in notes. */
final class Names {
    private static final int MOST_LISTED = 10;

    private Names() {}

    static String list(List<String> names) {
        return names.size() <= MOST_LISTED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MOST_LISTED)) + " and " + (names.size() - MOST_LISTED) + " more";
    }
}
