package voltrack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.data.Dataset;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private void simulate(String correlation, Object... more) {
        Object[] common = {"simulate", "--series", 3, "--days", 300, "--correlation", correlation};
        Object[] all = Stream.of(common, more).flatMap(Arrays::stream).toArray();
        assertThat(Cli.run(all).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "dcc"})
    void aWideFileOfReturnsAndAFolderOfPricesReadBackAlike(String correlation) {
        simulate(correlation, "--out", folder.resolve("wide.csv"));
        simulate(correlation, "--prices", "--out", folder.resolve("prices"));
        var wide = Dataset.read(folder.resolve("wide.csv")).series().get(2);
        var single = Dataset.read(folder.resolve("prices")).series().get(2);
        assertThat(single.name()).isEqualTo(wide.name()).isEqualTo("S0003");
        assertThat(single.times().label(299)).isEqualTo(wide.times().label(299)).isEqualTo("2001-02-26");
        assertThat(single.returns().toArray()).containsExactly(wide.returns().toArray(), within(1e-14));
    }

    @Test
    void theTruthHasTheVarianceBehindEachReturn() throws IOException {
        simulate("constant:rho=0.3", "--out", folder.resolve("r.csv"), "--truth", folder.resolve("truth.csv"));
        double first = Double.parseDouble(
                Cli.rows(Files.readString(folder.resolve("r.csv"))).get(0).get("S0002"));
        List<Map<String, String>> truth = Cli.rows(Files.readString(folder.resolve("truth.csv")));
        assertThat(truth).hasSize(300);
        assertThat(truth.get(1)).containsEntry("date", "2000-01-05").containsEntry("correlation", "0.3");
        assertThat(Double.parseDouble(truth.get(1).get("S0002")))
                .isCloseTo(2e-6 + 0.08 * first * first + 0.9e-4, within(1e-18));
    }

    @Test
    void aSeriesTooLongForDatesStillReadsBack() {
        Cli.run("simulate", "--days", 110_000, "--out", folder.resolve("long.csv"));
        assertThat(Dataset.read(folder.resolve("long.csv")).series().get(0).size())
                .isEqualTo(110_000);
    }

    @Test
    void theSeedFixesTheOutput() {
        assertThat(Cli.run("simulate", "--days", 9, "--nu", 4).out())
                .isEqualTo(Cli.run("simulate", "--days", 9, "--nu", 4).out())
                .isNotEqualTo(
                        Cli.run("simulate", "--days", 9, "--nu", 4, "--seed", 2).out());
    }

    @Test
    void nothingIsWrittenOverAFileThatIsThere() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.csv"), "mine");
        Path other = folder.resolve("other.csv");
        assertThat(Cli.run("simulate", "--out", mine, "--truth", other).err()).contains("mine.csv exists");
        assertThat(Cli.run("simulate", "--out", other, "--truth", mine).status())
                .isEqualTo(2);
        assertThat(Cli.run("simulate", "--out", other, "--truth", other).status())
                .isEqualTo(2);
        assertThat(Cli.run("simulate", "--out", folder).err()).contains("not empty");
        assertThat(mine).hasContent("mine");
        assertThat(other).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--days=0", "--series=1000000", "--nu=2", "--volatility=NaN", "--process=garch:beta=0.99"})
    void badOptionsAreRefused(String option) {
        Cli run = Cli.run("simulate", option);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
