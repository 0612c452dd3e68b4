package voltrack.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import voltrack.core.series.Timeline;
import voltrack.data.result.ValueKind;

/** The same two instruments in many layouts, most of them modelled on a vendor's. */
class LayoutsTest {
    @TempDir
    Path folder;

    static Stream<Arguments> layouts() throws IOException {
        try (InputStream in = LayoutsTest.class.getResourceAsStream("layouts.txt")) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("\n== ", -1))
                    .skip(1)
                    .map(layout -> layout.split(" \\| |\n", 3))
                    .map(parts -> Arguments.of(parts[0], List.of(parts[1].split(",", -1)), parts[2]));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("layouts")
    void isReadWithNoOptions(String layout, List<String> names, String template) {
        List<InputSeries> read = Market.read(folder, template).series();
        assertThat(read).as(layout).extracting(InputSeries::name).isEqualTo(names);
        for (int i = 0; i < Math.min(2, read.size()); i++) {
            InputSeries input = read.get(i);
            double[] expected =
                    Market.returns(template.contains("{b/2},{v}") ? 1 : i, input.kind() == ValueKind.PRICE ? 1 : 0);
            // Percent and halved prices round in the last bit.
            assertThat(input.series().returns().toArray()).as(layout).containsExactly(expected, within(1e-14));
            boolean undated = layout.startsWith("undated");
            assertThat(input.series().times().resolution())
                    .as(layout)
                    .isEqualTo(undated ? Timeline.Resolution.ROW : Timeline.Resolution.DAY);
            assertThat(List.of(input.first(), input.last()))
                    .as(layout)
                    .isEqualTo(undated ? List.of("1", "60") : List.of("2021-01-04", "2021-03-26"));
        }
    }
}
