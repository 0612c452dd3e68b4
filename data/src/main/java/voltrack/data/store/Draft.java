package voltrack.data.store;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The next contents of a file. They are written beside it and take its place in one step, so that it is never seen half
 * written. Closing without a {@link #commit} drops them. Every failure names the file. For one thread.
 */
public final class Draft implements Closeable {
    private final Path file;
    private final Path draft;
    private final FileChannel channel;
    private final OutputStream out;

    /** Starts an empty draft of {@code file}. Other processes may be doing the same. */
    public Draft(Path file) throws IOException {
        this.file = file;
        draft = file.resolveSibling(".voltrack-draft-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        out = new BufferedOutputStream(new NamedOutput(Channels.newOutputStream(channel), file));
    }

    /** Where to write. It is buffered, and is closed with the draft. */
    public OutputStream out() {
        return out;
    }

    /** Waits until all that was written is on the disk. */
    public void force() throws IOException {
        out.flush();
        channel.force(true);
    }

    /** Puts the draft in the file's place. */
    public void commit() throws IOException {
        out.close();
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
