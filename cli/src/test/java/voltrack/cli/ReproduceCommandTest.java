package voltrack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproduceCommandTest {
    @Test
    void everyFigureIsOnThePageAndInTheTable(@TempDir Path folder) {
        Cli run = Cli.run("reproduce", "--out", folder, "--seed", 2, "--format", "csv");
        assertThat(run.status()).isZero();
        assertThat(folder.resolve("checks.csv")).hasContent(run.out());
        assertThat(Cli.rows(run.out()).stream().map(row -> row.get("figure")).distinct())
                .hasSize(6)
                .allSatisfy(figure ->
                        assertThat(folder.resolve("report.html")).content(UTF_8).contains(figure));
        assertThat(folder.resolve("report.html")).content(UTF_8).contains("14 of 14");
    }
}
