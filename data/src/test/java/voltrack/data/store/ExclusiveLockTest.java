package voltrack.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExclusiveLockTest {
    @TempDir
    Path folder;

    /** Exits with 0 only if it gets the lock. */
    public static void main(String[] args) throws IOException {
        ExclusiveLock.take(Path.of(args[0]), "lock", "taken").close();
    }

    private boolean isFreeForAnotherProcess() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                                java,
                                "-cp",
                                System.getProperty("java.class.path"),
                                getClass().getName(),
                                folder.toString())
                        .start()
                        .waitFor()
                == 0;
    }

    @Test
    void aRefusedAttemptInThisProcessDoesNotFreeIt() throws Exception {
        ExclusiveLock lock = ExclusiveLock.take(folder, "lock", "taken");
        try (lock) {
            assertThatThrownBy(() -> ExclusiveLock.take(folder.resolve("."), "lock", "taken"))
                    .hasMessage("taken");
            assertThat(isFreeForAnotherProcess()).isFalse();
        }
        assertThat(isFreeForAnotherProcess()).isTrue();
    }

    @Test
    void aDeletedFileIsMarkedForWhoeverHadOpenedIt() throws Exception {
        ExclusiveLock lock = ExclusiveLock.take(folder, "lock", "taken");
        try (lock;
                FileChannel late = FileChannel.open(folder.resolve("lock"))) {
            lock.delete();
            assertThat(late.size()).isPositive();
        }
        assertThat(folder).isEmptyDirectory();
        assertThat(isFreeForAnotherProcess()).isTrue();
    }
}
