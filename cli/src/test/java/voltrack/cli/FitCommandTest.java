package voltrack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.testing.SharedFiles;

class FitCommandTest {
    @Test
    void reportsPublishedValuesInTheInputsUnit() {
        Cli cli = Cli.run(
                "fit",
                SharedFiles.path("data/market/dem-gbp-returns.csv"),
                "--model=garch:mean=constant",
                "--format=csv");

        Map<String, String> omega = Cli.rows(cli.out()).get(1);
        assertThat(cli.status()).isZero();
        assertThat(omega).containsEntry("parameter", "omega").containsEntry("model", "garch:mean=constant");
        Map.of(
                        "estimate",
                        0.0107613,
                        "se_hessian",
                        0.00285271,
                        "se_opg",
                        0.00132298,
                        "se_robust",
                        0.00649319,
                        "log_likelihood",
                        -1106.60788)
                .forEach((column, published) -> assertThat(Double.parseDouble(omega.get(column)))
                        .isCloseTo(published, withinPercentage(0.001)));
    }

    @Test
    void refusesAShortSeriesWithTheMinimum(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("short.csv"), "return\n" + "0.01\n-0.02\n0.005\n".repeat(5));

        Cli cli = Cli.run("fit", file);

        assertThat(cli.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(cli.err()).contains("15 returns, and the minimum is 50");
    }

    @Test
    void suggestsAModel() {
        assertThat(Cli.run("fit", "any.csv", "--model", "garhc").err()).contains("Did you mean 'garch'?");
        assertThat(Cli.run("fit", "any.csv", "--model", "riskmetrics").err()).contains("nothing to fit");
    }
}
