package voltrack.core.covariance;

import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** Textbook dense algebra, which shares nothing with the code under test. */
final class Dense {
    interface Entries {
        double get(int i, int j);
    }

    private Dense() {}

    static double[][] rows(int size, Entries entries) {
        double[][] rows = new double[size][size];
        for (int i = 0; i < size * size; i++) {
            rows[i / size][i % size] = entries.get(i / size, i % size);
        }
        return rows;
    }

    static int[] observed(double[] x) {
        return IntStream.range(0, x.length).filter(i -> !Double.isNaN(x[i])).toArray();
    }

    /** Over the entries of x that are not NaN. */
    static double qlike(double[][] matrix, double[] x) {
        int[] seen = observed(x);
        RealMatrix block = MatrixUtils.createRealMatrix(matrix).getSubMatrix(seen, seen);
        RealVector vector = MatrixUtils.createRealVector(
                IntStream.of(seen).mapToDouble(i -> x[i]).toArray());
        LUDecomposition lu = new LUDecomposition(block, 0);
        return Math.log(lu.getDeterminant()) + vector.dotProduct(lu.getSolver().solve(vector));
    }
}
