package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.series.ReturnSeries;
import voltrack.data.result.Finding;
import voltrack.data.result.Unit;
import voltrack.data.result.ValueKind;
import voltrack.testing.SharedFiles;

/** Real exports, against their reading by pandas. */
class VendorExportsTest {
    @TestFactory
    Stream<DynamicTest> everyExportIsReadWithNoOptions() throws IOException {
        Map<String, List<NamedCsvRecord>> byFile;
        try (CsvReader<NamedCsvRecord> rows =
                CsvReader.builder().ofNamedCsvRecord(SharedFiles.path("data/layouts/expected.csv"))) {
            byFile = rows.stream()
                    .collect(Collectors.groupingBy(
                            row -> row.getField("file"), LinkedHashMap::new, Collectors.toList()));
        }
        return byFile.entrySet().stream()
                .map(file -> DynamicTest.dynamicTest(file.getKey(), () -> check(file.getKey(), file.getValue())));
    }

    private static void check(String file, List<NamedCsvRecord> expected) {
        List<InputSeries> read =
                Dataset.read(SharedFiles.path("data/layouts/" + file)).inputs();
        assertThat(read).hasSameSizeAs(expected);
        for (int i = 0; i < read.size(); i++) {
            InputSeries input = read.get(i);
            NamedCsvRecord row = expected.get(i);
            // Where the file does not name its instrument, the expected name is only a label.
            assertThat(input.name()).as(file).isIn(row.getField("series"), file.substring(0, file.lastIndexOf('.')));
            assertThat(List.of(
                            input.column(),
                            input.kind().label(),
                            "" + input.observations(),
                            "" + input.series().size(),
                            input.first(),
                            input.last()))
                    .as(file)
                    .isEqualTo(Stream.of("value_column", "kind", "observations", "returns", "first", "last")
                            .map(row::getField)
                            .toList());
            if (input.series().size() > 1) {
                // pandas takes Reliance's 1:1 bonus issue of 2024-10-28 for a loss. This is its figure with ln 2 added
                // there.
                double sd = file.startsWith("nse-india")
                        ? 0.0134224636362
                        : Double.parseDouble(row.getField("sd_log_return"));
                // The expected values are printed to 12 digits.
                assertThat(input.standardDeviation()).as(file).isCloseTo(sd, within(1e-10 * sd));
            }
        }
    }

    @Test
    void realCrashesOfASplitsSizeAreNotCalledSplits() {
        // The VIX doubled on 2018-02-05, and crude oil lost a third on 1991-01-17.
        for (String file : List.of("vix.csv", "wti.csv")) {
            assertThat(Dataset.read(SharedFiles.path("data/market/" + file))
                            .inputs()
                            .get(0)
                            .findings())
                    .noneMatch(finding -> finding.kind() == Finding.Kind.LIKELY_SPLIT);
        }
    }

    @Test
    void theKindAndUnitOfReturnsAreInferred() {
        InputSeries undated = Dataset.read(SharedFiles.path("data/market/dem-gbp-returns.csv"))
                .inputs()
                .get(0);
        assertThat(undated.unit()).isEqualTo(Unit.PERCENT);
        assertThat(undated.series().returns().get(0)).isCloseTo(0.0012533286, within(1e-15));
        assertThat(Dataset.read(SharedFiles.path("data/market/dji30-returns.csv"))
                        .inputs())
                .hasSize(30)
                .allMatch(input -> input.kind() == ValueKind.LOG_RETURN && input.unit() == Unit.DECIMAL);
    }

    @Test
    void aRealizedKernelThatResemblesAVolatilityIsFoundToBeAVariance() {
        Dataset read = Dataset.read(
                List.of(SharedFiles.path("data/market/spy-realized.csv")),
                ReadOptions.DEFAULTS.with(ReadOption.PROXY, "SPY_RK"));
        assertThat(read.series()).hasSize(1);
        assertThat(read.series().get(0).returns().realizedVariance(0))
                .isCloseTo(0.0100447498360798 / 100, within(1e-18));
    }

    @Test
    void ofAHundredStocksOnlyTheThreeRealSplitsAreAdjusted() throws IOException {
        Path file = SharedFiles.path("data/market/nasdaq-100-bars.csv.gz");
        Map<String, List<Double>> closes = new HashMap<>();
        try (BufferedReader in = new BufferedReader(
                new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), StandardCharsets.UTF_8))) {
            in.lines()
                    .skip(1)
                    .map(line -> line.split(",", -1))
                    .forEach(row -> closes.computeIfAbsent(row[1], ticker -> new ArrayList<>())
                            .add(Double.valueOf(row[5])));
        }
        Dataset read = Dataset.read(file);
        List<String> changed = new ArrayList<>();
        for (ReturnSeries series : read.series()) {
            List<Double> prices = closes.get(series.name());
            for (int t = 0; t < series.size(); t++) {
                double added = series.returns().get(t) - Math.log(prices.get(t + 1) / prices.get(t));
                if (added != 0) {
                    changed.add(series.name() + " " + series.times().label(t) + " " + (float) Math.exp(added));
                }
            }
        }
        assertThat(changed)
                .containsExactlyInAnyOrder("MSTR 2024-08-08 10.0", "TTEK 2024-09-09 5.0", "RYAAY 2024-09-30 2.5");
        assertThat(read.warnings()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sp500.csv",
                "vix.csv",
                "wti.csv",
                "ecb-eur-fx-2005-2025.csv",
                "index-future-5m.csv",
                "spx-1m.csv.gz"
            })
    void cleanPricesAreQuiet(String file) {
        assertThat(Dataset.read(SharedFiles.path("data/market/" + file)).warnings())
                .isEmpty();
    }
}
