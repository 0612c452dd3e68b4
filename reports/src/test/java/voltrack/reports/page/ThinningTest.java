package voltrack.reports.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import voltrack.reports.page.Trace.Shape;

class ThinningTest {
    private static Shape thin(double[] y, int points) {
        double[] x = IntStream.range(0, y.length).asDoubleStream().toArray();
        return Thinning.thin(Trace.line("y", x, y).shape, points);
    }

    @Property(tries = 200, seed = "1")
    void everyPointIsKeptOrBracketedByNearbyOnes(
            @ForAll @IntRange(min = 1, max = 1500) int size,
            @ForAll @IntRange(min = 2, max = 100) int points,
            @ForAll long seed) {
        Random random = new Random(seed);
        double[] y = random.doubles(size).map(u -> Math.tan(Math.PI * u)).toArray();

        Shape thinned = thin(y, points);

        int[] kept = Arrays.stream(thinned.x()).mapToInt(x -> (int) x).toArray();
        assertThat(kept)
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0)
                .endsWith(size - 1)
                .hasSizeLessThanOrEqualTo(points + 2);
        assertThat(thinned.y())
                .isEqualTo(Arrays.stream(kept).mapToDouble(i -> y[i]).toArray());
        int reach = size / (points / 2) + 1;
        assertThat(IntStream.range(0, size)).allMatch(i -> {
            var near = Arrays.stream(kept)
                    .filter(k -> Math.abs(k - i) <= reach)
                    .mapToDouble(k -> y[k])
                    .summaryStatistics();
            return near.getMin() <= y[i] && y[i] <= near.getMax();
        });
    }

    @Test
    void pinnedPointsAreKept() {
        double[] x = IntStream.range(0, 1000).asDoubleStream().toArray();

        assertThat(Thinning.thin(Trace.line("y", x, x).shape, 4, 700, 123, 499, 0.5)
                        .x())
                .containsExactly(0, 123, 499, 500, 700, 999);
    }

    @Test
    void aLongGapStaysAGap() {
        double[] y = new double[1000];
        Arrays.fill(y, 400, 600, Double.NaN);

        Shape thinned = thin(y, 20);

        assertThat(IntStream.range(0, thinned.x().length)
                        .filter(i -> Double.isNaN(thinned.y()[i]))
                        .mapToDouble(i -> thinned.x()[i]))
                .containsExactly(400.0, 500.0);
    }

    @Test
    void pointsAreNeverThinned() {
        double[] values = new Random(1).doubles(500).toArray();
        Trace dots = Trace.points("breach", values, values);

        String references = Chart.of("", Axis.of(""), Axis.of("")).thinnedTo(10).pack(dots, new Digits());

        assertThat(references).matches("0,500,\\S+ \\d+,500,\\S+");
    }
}
