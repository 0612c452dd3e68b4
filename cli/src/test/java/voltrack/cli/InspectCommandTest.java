package voltrack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.data.ReadOption;

class InspectCommandTest {
    @TempDir
    Path folder;

    private Path prices() throws IOException {
        return Files.writeString(
                folder.resolve("oil.csv"),
                "Date;Close\n17.04.2020;10,0\n20.04.2020;-37,6\n21.04.2020;20,0\n22.04.2020;20,0\n");
    }

    @Test
    void theTableIsForScriptsAndTheDecisionsGoToStandardError() throws IOException {
        Cli run = Cli.run("inspect", prices(), "--format", "csv");
        assertThat(run.status()).isZero();
        Map<String, String> row = Cli.rows(run.out()).get(0);
        assertThat(row)
                .containsAllEntriesOf(Map.of(
                        "series",
                        "oil",
                        "column",
                        "Close",
                        "kind",
                        "price",
                        "observations",
                        "3",
                        "returns",
                        "2",
                        "first",
                        "2020-04-17",
                        "last",
                        "2020-04-22"));
        assertThat(Double.parseDouble(row.get("sd"))).isCloseTo(Math.log(2) / Math.sqrt(2), within(1e-15));
        assertThat(run.err())
                .contains("warning: oil, 2020-04-20: the price -37.6", "--decimal comma", "--date-order dmy");
    }

    @Test
    void oneBadFileAmongOthersIsAPartialResultAndAloneIsUnusable() throws IOException {
        Path absent = folder.resolve("absent.csv");
        Cli partial = Cli.run("inspect", prices(), absent);
        assertThat(partial.status()).isEqualTo(ExitStatus.PARTIAL);
        assertThat(partial.out()).contains("oil", "--separator semicolon");
        Cli alone = Cli.run("inspect", absent);
        assertThat(alone.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(alone.err()).contains("absent.csv: no such file");
    }

    @Test
    void everyReadOptionIsOnTheCommandLine() throws IOException {
        String help = Cli.run("inspect", "--help").out();
        assertThat(ReadOption.values()).allMatch(option -> help.contains(option.flag() + "="));
        assertThat(Cli.rows(Cli.run("inspect", prices(), "--from", "2020-04-21", "--format", "csv")
                                .out())
                        .get(0))
                .containsEntry("returns", "1");
    }
}
