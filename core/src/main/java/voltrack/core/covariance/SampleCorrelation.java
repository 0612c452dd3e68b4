package voltrack.core.covariance;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A window's correlation matrix, positive definite whatever its gaps.
 *
 * <p>Each pair of the {@link Roster}'s founders uses the rows that both have. Such a matrix can be indefinite, and is
 * then shrunk toward equal correlation by twice what it takes to cure that. Short histories enter as newcomers.
 */
final class SampleCorrelation {
    /** Pairs measured over very different spells disagree, and repairing that would disturb every other pair. */
    private static final double LEAST_COVERAGE = 0.93;

    private static final int LEAST_OVERLAP = 10;
    private static final double LEAST_REPAIR = 1.0 / 256;

    private final int[] founders;
    private final Roster.@Nullable Change newcomers;
    private final Symmetric pairwise;
    private final double average;
    private final boolean mayBeIndefinite;
    private double repair;

    /** For the rows of {@code past} from {@code from} on, given sums of products and of counts for the assets alive. */
    SampleCorrelation(Panel past, int from, Symmetric products, Symmetric counts) {
        Roster roster = new Roster(past, from, LEAST_COVERAGE);
        int[] alive = past.alive();
        founders = Arrays.stream(roster.assets())
                .map(asset -> Arrays.binarySearch(alive, asset))
                .toArray();
        newcomers = roster.advance(past);
        int size = founders.length;
        double[] scales = new double[size];
        Arrays.setAll(
                scales, i -> Math.sqrt(counts.get(founders[i], founders[i]) / products.get(founders[i], founders[i])));
        pairwise = new Symmetric(size);
        double sum = 0;
        int pairs = 0;
        boolean gaps = false;
        for (int j = 0; j < size; j++) {
            pairwise.set(j, j, 1);
            for (int i = j + 1; i < size; i++) {
                double count = counts.get(founders[i], founders[j]);
                double value = products.get(founders[i], founders[j]) / count * scales[i] * scales[j];
                pairwise.set(i, j, count < LEAST_OVERLAP ? Double.NaN : value);
                sum += count < LEAST_OVERLAP ? 0 : value;
                pairs += count < LEAST_OVERLAP ? 0 : 1;
                gaps |= count < past.rows() - from;
            }
        }
        average = pairs == 0 ? 0 : sum / pairs;
        mayBeIndefinite = gaps;
    }

    /** The positions, among the assets alive, of those whose pairs were measured. */
    int[] founders() {
        return founders;
    }

    /** The mean correlation of those pairs. */
    double average() {
        return average;
    }

    /** The share by which the last {@link #shrunk} went beyond what it was asked for. */
    double repair() {
        return repair;
    }

    /** The matrix over all assets alive, moved {@code share} of the way to equal correlation. */
    Symmetric shrunk(double share) {
        repair = 0;
        Symmetric matrix = toward(average, share);
        if (mayBeIndefinite && isIndefinite(matrix)) {
            double safe = Math.max(0, Math.min(0.9, average));
            double more = LEAST_REPAIR;
            while (share + more < 1 && isIndefinite(toward(safe, share + more))) {
                more *= 2;
            }
            repair = Math.min(1 - share, 2 * more);
            matrix = toward(safe, share + repair);
        }
        return newcomers == null ? matrix : newcomers.correlation(matrix);
    }

    private Symmetric toward(double target, double share) {
        Symmetric matrix = pairwise.copy();
        for (int j = 0; j < founders.length; j++) {
            double[] column = matrix.column(j);
            for (int i = j + 1; i < column.length; i++) {
                column[i] = Double.isNaN(column[i]) ? target : column[i] + share * (target - column[i]);
            }
        }
        return matrix;
    }

    /** A merely singular matrix needs no more than a few floors added. */
    private static boolean isIndefinite(Symmetric matrix) {
        double[] added = new Cholesky(matrix.size()).factor(matrix, Factored.FLOOR);
        return !Arrays.stream(added).allMatch(value -> value < 10 * Factored.FLOOR);
    }

    /** Replaces each NaN by 0, ready to be summed, and gives 1 for the other entries and 0 for those. */
    static double[] zeroGaps(double[] values) {
        double[] seen = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            seen[i] = Double.isNaN(values[i]) ? 0 : 1;
            values[i] = seen[i] == 0 ? 0 : values[i];
        }
        return seen;
    }

    /** The note for a model whose matrices needed these repairs. */
    static List<String> repairNotes(DoubleSummaryStatistics repairs) {
        return repairs.getCount() == 0
                ? List.of()
                : List.of(String.format(
                        Locale.ROOT,
                        "Gaps made the sample correlation indefinite in %d windows. It was regularized by shrinking it"
                                + " up to %.1f%% toward equal correlation.",
                        repairs.getCount(),
                        100 * repairs.getMax()));
    }
}
