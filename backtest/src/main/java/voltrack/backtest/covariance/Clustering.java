package voltrack.backtest.covariance;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Average-linkage clustering by the nearest-neighbour chain, in O(d²). */
final class Clustering {
    private Clustering() {}

    /** The leaves of the tree, from left to right. The symmetric matrix is overwritten. */
    static int[] order(double[][] similarities) {
        int size = similarities.length;
        int[][] leaves = IntStream.range(0, size).mapToObj(i -> new int[] {i}).toArray(int[][]::new);
        List<Integer> chain = new ArrayList<>();
        for (int clusters = size; clusters > 1; ) {
            if (chain.isEmpty()) {
                chain.add(0); // A merged cluster keeps the lower index, so this one always exists.
            }
            int last = chain.get(chain.size() - 1);
            int previous = chain.size() > 1 ? chain.get(chain.size() - 2) : -1;
            int nearest = previous;
            for (int i = 0; i < size; i++) {
                if (i != last
                        && leaves[i].length > 0
                        && (nearest < 0 || similarities[last][i] > similarities[last][nearest])) {
                    nearest = i;
                }
            }
            if (nearest == previous) {
                merge(similarities, leaves, Math.min(last, previous), Math.max(last, previous));
                chain.subList(chain.size() - 2, chain.size()).clear();
                clusters--;
            } else {
                chain.add(nearest);
            }
        }
        return size == 0 ? new int[0] : leaves[0];
    }

    private static void merge(double[][] similarities, int[][] leaves, int kept, int gone) {
        double share = leaves[gone].length / (double) (leaves[kept].length + leaves[gone].length);
        for (int i = 0; i < leaves.length; i++) {
            similarities[kept][i] += share * (similarities[gone][i] - similarities[kept][i]);
            similarities[i][kept] = similarities[kept][i];
        }
        leaves[kept] = IntStream.concat(IntStream.of(leaves[kept]), IntStream.of(leaves[gone]))
                .toArray();
        leaves[gone] = new int[0];
    }
}
