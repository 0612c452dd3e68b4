package voltrack.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogProductTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-30, 0.01, 1e30})
    void equalsTheSumOfLogsWhereThePlainProductIsOutOfRange(double scale) {
        double[] factors = new Random(1).doubles(1003, scale, 3 * scale).toArray();
        double expected = Arrays.stream(factors).map(Math::log).sum();
        LogProduct running = new LogProduct();
        Arrays.stream(factors).forEach(running::times);
        // A thousand roundings, each of one part in 1e16.
        assertThat(running.log()).isCloseTo(expected, withinPercentage(1e-11));
        assertThat(LogProduct.of(factors, factors.length)).isCloseTo(expected, withinPercentage(1e-11));
    }
}
