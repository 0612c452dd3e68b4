package voltrack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.testing.SharedFiles;

class MainTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"backtest", "fit", "size", "inspect", "track", "run", "simulate", "reproduce", "completion"})
    void everyCommandIsListedAndHasAnExample(String command) {
        Cli help = Cli.run(command, "--help");

        assertThat(Cli.run("--help").out()).contains("\n  " + command + " ");
        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Example").containsPattern("  .*voltrack " + command);
    }

    @ParameterizedTest
    @CsvSource({"bactest,--details,backtest", "backtest,--modles=garch,--models", "backtest,--series=USF,USD"})
    void aMisspeltWordGetsASuggestion(String command, String option, String suggestion) {
        Cli cli = Cli.run(command, SharedFiles.root().resolve("examples/ecb-fx.csv"), option);

        assertThat(cli.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(cli.err()).contains("Did you mean '" + suggestion + "'?").doesNotContain("Exception");
    }

    @Test
    void oneCommandNeverRemovesAnothersResults(@TempDir Path out) {
        Path file = SharedFiles.root().resolve("examples/ecb-fx.csv");
        Cli.run("backtest", file, "--series=USD", "--models=riskmetrics", "--out", out);

        Cli size = Cli.run("size", file, "--series=USD", "--out", out);

        assertThat(size.status()).isEqualTo(ExitStatus.UNUSABLE);
        assertThat(size.err()).contains("choose another --out");
        assertThat(out.resolve("summary.csv")).isNotEmptyFile();
    }

    @Test
    void completionKnowsEveryCommandsOptions() {
        assertThat(Cli.run("completion").out()).contains("--refit-every", "--estimator", "complete -F");
    }

    @Test
    void modelsListsOptionsWithTheirDefaults() {
        assertThat(Cli.rows(Cli.run("models", "--format", "csv").out()))
                .anySatisfy(row -> assertThat(row)
                        .containsEntry("model", "gjr")
                        .containsEntry("option", "dist")
                        .containsEntry("default", "normal"));
    }
}
