package voltrack.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.core.spec.UsageException;

class OutputFolderTest {
    @TempDir
    Path out;

    private void publish(String text, String... names) throws IOException {
        try (OutputFolder folder = OutputFolder.open(out)) {
            for (String name : names) {
                folder.writer(name).write(text);
            }
            folder.publish();
        }
    }

    @Test
    void replacesAndRemovesOnlyItsOwnUnchangedFiles() throws IOException {
        Files.writeString(out.resolve("theirs.csv"), "theirs");
        publish("old", "a.csv", "stale.csv", "edited.csv");
        Files.writeString(out.resolve("edited.csv"), "odd");
        publish("new", "a.csv");

        assertThat(out.toFile().list()).containsExactlyInAnyOrder(".voltrack", "a.csv", "edited.csv", "theirs.csv");
        assertThat(out.resolve("a.csv")).hasContent("new");
        for (String name : new String[] {"theirs.csv", "edited.csv"}) {
            assertThatThrownBy(() -> publish("newer", "a.csv", name))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining(name);
        }
        assertThat(out.resolve("a.csv")).hasContent("new");
        assertThat(out.resolve("theirs.csv")).hasContent("theirs");
    }

    @Test
    void aFileThatAppearsDuringTheRunIsKept() throws IOException {
        try (OutputFolder folder = OutputFolder.open(out)) {
            folder.writer("a.csv").write("ours");
            Files.writeString(out.resolve("a.csv"), "theirs");

            assertThatThrownBy(folder::publish).isInstanceOf(UsageException.class);
        }
        assertThat(out.toFile().list()).containsExactly("a.csv");
        assertThat(out.resolve("a.csv")).hasContent("theirs");
    }

    @Test
    void aRunThatIsNotPublishedLeavesNoTrace() throws IOException {
        try (OutputFolder folder = OutputFolder.open(out.resolve("new"))) {
            folder.writer("a.csv").write("half");
        }
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void theDraftsOfAKilledRunAreDropped() throws IOException {
        publish("old", "a.csv");
        Files.writeString(Files.createDirectory(out.resolve(".voltrack/drafts")).resolve("b.csv"), "half");
        publish("new", "a.csv");

        assertThat(out.resolve("b.csv")).doesNotExist();
        assertThat(out.resolve(".voltrack").toFile().list()).containsExactlyInAnyOrder("backtest.files", "lock");
    }

    @Test
    void aSecondRunAtTheSameTimeIsRefused() throws IOException {
        try (OutputFolder first = OutputFolder.open(out)) {
            first.writer("a.csv").write("first");
            assertThatThrownBy(() -> publish("second", "a.csv")).hasMessageContaining("another run");
            first.publish();
        }
        assertThat(out.resolve("a.csv")).hasContent("first");
    }

    @Test
    void theRecordCannotReachOutsideTheFolderAndHasAVersion(@TempDir Path elsewhere) throws IOException {
        publish("old", "a.csv");
        Path outside = Files.writeString(elsewhere.resolve("x"), "");
        Path record = out.resolve(".voltrack/backtest.files");
        Files.writeString(record, out.relativize(outside) + " 0 0\n", StandardOpenOption.APPEND);
        publish("new", "a.csv");
        assertThat(outside).exists();

        Files.writeString(record, "voltrack output, format 2\n");
        assertThatThrownBy(() -> publish("newer", "a.csv")).hasMessageContaining("another version");
    }

    @Test
    void anEarlierResultThatIsNowAnInputIsSpared() throws IOException {
        publish("old", "forecasts.csv");
        try (OutputFolder folder = OutputFolder.open(out)) {
            assertThatThrownBy(() -> folder.spare(out.resolve("forecasts.csv"))).hasMessageContaining("is an input");
        }
    }
}
