package voltrack.reports.folder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import voltrack.core.spec.UsageException;

/** The operating system's lock on a file, which ends with the process however that ends. */
final class FolderLock implements Closeable {
    /** Closing any channel to a file frees the whole process's lock on it, so no second one may be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /**
     * Locks the file {@code lock} in a folder, and creates both if need be.
     *
     * @throws UsageException with the given message, if it is locked already
     */
    static FolderLock take(Path folder, String ifTaken) throws IOException {
        Path file = Files.createDirectories(folder).toRealPath().resolve("lock");
        if (!HELD.add(file)) {
            throw new UsageException(ifTaken);
        }
        FolderLock lock = null;
        try {
            lock = new FolderLock(file);
            if (lock.channel.tryLock() == null) {
                throw new UsageException(ifTaken);
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            if (lock != null) {
                lock.channel.close();
            }
            HELD.remove(file);
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            HELD.remove(file);
        }
    }
}
