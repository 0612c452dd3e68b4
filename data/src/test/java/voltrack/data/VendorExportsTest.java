package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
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
                double sd = Double.parseDouble(row.getField("sd_log_return"));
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
}
