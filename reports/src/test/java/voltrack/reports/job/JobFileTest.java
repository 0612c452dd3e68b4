package voltrack.reports.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.core.spec.UsageException;
import voltrack.data.InputFile;

class JobFileTest {
    @TempDir
    Path folder;

    private Job read(String text) throws IOException {
        return Job.read(Files.writeString(folder.resolve("job.toml"), text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            windwo = 500                   | line 2: unknown key 'windwo'. Did you mean 'window'?
            refit_every = 5                | line 2: unknown key 'refit_every'. Did you mean 'refit-every'?
            [alerts];breech = true         | line 3: unknown key 'alerts.breech'. Did you mean 'alerts.breach'?
            [alert];breach = true          | line 3: unknown key 'alert.breach'. Put 'breach' under [alerts]
            [alerts];window = 500          | Move 'window' above the first [heading]
            breach = true                  | Put 'breach' under [alerts]
            models = ["garhc"]             | line 2: unknown model 'garhc'. Did you mean 'garch'?
            models = []                    | line 2: models is an empty list
            refit-every = 1.5              | line 2: refit-every must be a whole number, got '1.5'
            window = [1, 2]                | line 2: window takes one value, got 2
            window = 5                     | job.toml: window must be at least 20
            details = "yes"                | line 2: details must be true or false
            unit = "basis"                 | line 2: --unit must be decimal or percent
            keep = 0                       | line 2: keep must be at least 1
            horizons = [[1]]               | line 2: horizons takes a value or a list of values
            window = 5 5                   | line 2, column 12
            out = "a";output = "b"         | give only one
            [alerts];move = 25             | line 3: alerts.move must be above 0 and below 5
            [alerts];models = ["egarch"]   | line 3: alerts.models has 'egarch', which the job has not
            [alerts];levels = [0.95]       | line 3: alerts.levels has '0.95', which the job has not
            """)
    void aMistakeIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read("inputs = ['a.csv']\n" + lines.replace(';', '\n')))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileFromNotepadIsRead() throws IOException {
        Job job = read("\uFEFFinputs = 'a.csv'\r\nmodels = 'garch, gjr'\r\nfrom = 2020-03-01\r\nhorizons = 10\r\n");
        assertThat(job.name).isEqualTo("job");
        assertThat(job.output).isEqualTo(folder.resolve("runs"));
        assertThat(job.settings().modelNames()).containsExactly("garch", "gjr");
        assertThat(job.settings().horizons()).containsExactly(10);
        assertThat(job.reading.values()).containsValue("2020-03-01");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p/*.csv       | p/a.csv p/b[1].csv
            p/**/*.csv    | p/a.csv p/b[1].csv p/q/c.csv
            */q/?.csv     | p/q/c.csv
            p/b[1].csv    | p/b[1].csv
            p/{a,z}.*     | p/a.csv
            .             | p/a.csv p/b[1].csv p/q/c.csv
            **/*.csv      | p/a.csv p/b[1].csv p/q/c.csv
            """)
    void patternsMatchAsInAShellButNeverOurOwnResults(String pattern, String expected) throws IOException {
        for (String name : List.of(
                "p/a.csv",
                "p/b[1].csv",
                "p/.hidden.csv",
                "p/q/c.csv",
                "p/notes.md",
                "runs/2020-01-01_000001/risk.csv")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }
        assertThat(read("inputs = '" + pattern + "'").inputs().files())
                .map(InputFile::path)
                .map(path -> folder.relativize(Path.of(path)).toString())
                .containsExactly(expected.split(" "));
    }
}
