package voltrack.data.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import voltrack.core.spec.UsageException;

/** The operating system's lock on a file, which ends with the process however that ends. */
public final class ExclusiveLock implements Closeable {
    /** Closing any channel to a file frees the whole process's lock on it, so no second one may be opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private ExclusiveLock(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /**
     * Locks the file of this name in a folder that exists, and creates it if need be.
     *
     * @throws UsageException with the given message, if it is locked already
     */
    public static ExclusiveLock take(Path folder, String name, String ifTaken) throws IOException {
        Path file = folder.toRealPath().resolve(name);
        if (!HELD.add(file)) {
            throw new UsageException(ifTaken);
        }
        ExclusiveLock lock = null;
        try {
            lock = new ExclusiveLock(file);
            if (lock.channel.tryLock() == null
                    || (lock.channel.size() > 0 && file.toFile().length() == 0)) {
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

    /** Deletes the file while it is held. A process that has just opened it finds a mark, and so does not take it. */
    public void delete() throws IOException {
        Files.delete(file);
        channel.write(ByteBuffer.allocate(1));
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
