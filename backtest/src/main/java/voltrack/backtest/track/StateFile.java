package voltrack.backtest.track;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import voltrack.core.spec.UsageException;
import voltrack.data.ReadOption;
import voltrack.data.ReadOptions;
import voltrack.data.store.Draft;

/** A {@link Checkpoint} on disk, held by one run at a time: a signature, a version, the fields and a checksum. */
final class StateFile implements Closeable {
    private static final byte[] SIGNATURE = "voltrack track state\n".getBytes(StandardCharsets.US_ASCII);
    /** Goes up whenever this layout changes, or the fields that any estimate exchanges. */
    static final int VERSION = 2;

    private final Path path;
    private final FileChannel lock;
    private long size;

    StateFile(Path given) throws IOException {
        if (Files.exists(given) && !Files.isRegularFile(given)) {
            throw new UsageException("--state must name a file, and " + given + " is not one");
        }
        path = Files.exists(given) ? given.toRealPath() : given;
        try {
            lock = FileChannel.open(beside(".voltrack-lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (FileSystemException e) {
            throw new UsageException("cannot write " + given + ": its folder is missing or read-only", e);
        }
        if (!tryLock()) {
            lock.close();
            throw new UsageException("another run is using " + given + "; wait for it");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private Path beside(String suffix) {
        return path.resolveSibling("." + path.getFileName() + suffix);
    }

    /** The saved checkpoint. An absent or empty file has none. */
    Optional<Checkpoint> read() throws IOException {
        size = Files.exists(path) ? Files.size(path) : 0;
        if (size == 0) {
            return Optional.empty();
        }
        CRC32C checksum = new CRC32C();
        try (DataInputStream in = new DataInputStream(
                new CheckedInputStream(new BufferedInputStream(Files.newInputStream(path)), checksum))) {
            if (!Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE)) {
                throw new UsageException(path + " is not a state file of track, so it will not be replaced");
            }
            int version = in.readInt();
            if (version < 1 || version > VERSION) {
                throw unusable("has format " + version + ", and this voltrack reads up to format " + VERSION);
            }
            Checkpoint checkpoint = readFields(in, version);
            if (checksum.getValue() != in.readLong()) {
                throw unusable("is damaged");
            }
            return Optional.of(checkpoint);
        } catch (EOFException | UTFDataFormatException e) {
            throw unusable("is damaged");
        }
    }

    private Checkpoint readFields(DataInputStream in, int version) throws IOException {
        String estimator = in.readUTF();
        boolean asWritten = in.readBoolean();
        long undatedRows = in.readLong();
        ReadOptions reading = ReadOptions.DEFAULTS;
        for (int left = in.readInt(); left > 0; left--) {
            reading = reading.with(
                    ReadOption.withKey(in.readUTF()).orElseThrow(() -> unusable("is damaged")),
                    version == 1 ? in.readUTF() : new String(in.readNBytes(readLength(in)), StandardCharsets.UTF_8));
        }
        Map<String, SavedFollower> followers = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            followers.put(
                    in.readUTF(),
                    version == 1
                            ? new SavedFollower(1, readNumbers(in), new double[0])
                            : new SavedFollower(in.readInt(), readNumbers(in), readNumbers(in)));
        }
        return new Checkpoint(estimator, reading, asWritten, undatedRows, followers);
    }

    private int readLength(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > size) {
            throw unusable("is damaged");
        }
        return length;
    }

    private double[] readNumbers(DataInputStream in) throws IOException {
        double[] numbers = new double[readLength(in)];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.readDouble();
        }
        return numbers;
    }

    private UsageException unusable(String why) {
        return new UsageException(path + " " + why + ". Remove it, and run over the whole history again");
    }

    /** Replaces the file in one step, once the new one is on the disk. */
    void write(Checkpoint checkpoint) throws IOException {
        try (Draft draft = new Draft(path)) {
            CRC32C checksum = new CRC32C();
            DataOutputStream out = new DataOutputStream(new CheckedOutputStream(draft.out(), checksum));
            out.write(SIGNATURE);
            out.writeInt(VERSION);
            writeFields(checkpoint, out);
            out.writeLong(checksum.getValue());
            draft.force();
            draft.commit();
        }
    }

    private static void writeFields(Checkpoint checkpoint, DataOutputStream out) throws IOException {
        out.writeUTF(checkpoint.estimator());
        out.writeBoolean(checkpoint.asWritten());
        out.writeLong(checkpoint.undatedRows());
        out.writeInt(checkpoint.reading().values().size());
        for (Map.Entry<ReadOption, String> option :
                new TreeMap<>(checkpoint.reading().values()).entrySet()) {
            out.writeUTF(option.getKey().key());
            byte[] value = option.getValue().getBytes(StandardCharsets.UTF_8);
            out.writeInt(value.length);
            out.write(value);
        }
        out.writeInt(checkpoint.followers().size());
        for (Map.Entry<String, SavedFollower> follower : checkpoint.followers().entrySet()) {
            out.writeUTF(follower.getKey());
            out.writeInt(follower.getValue().format());
            writeNumbers(follower.getValue().fields(), out);
            writeNumbers(follower.getValue().beforeLastRow(), out);
        }
    }

    private static void writeNumbers(double[] numbers, DataOutputStream out) throws IOException {
        out.writeInt(numbers.length);
        for (double number : numbers) {
            out.writeDouble(number);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
