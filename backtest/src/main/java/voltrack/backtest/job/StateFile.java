package voltrack.backtest.job;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import voltrack.data.store.Draft;

/** A stored file: a mark, the format's version, the contents, and a CRC-32C of all those. */
final class StateFile {
    private static final long MARK = 0x766f6c747261636bL; // "voltrack"
    private static final int FORMAT = 1;
    private static final int BUFFER = 1 << 15;

    interface Writing {
        void to(DataOutputStream out) throws IOException;
    }

    private StateFile() {}

    /** Replaces the file in one step, even if another process is doing the same. */
    static void write(Path file, Writing contents) throws IOException {
        try (Draft draft = new Draft(file)) {
            CRC32C checksum = new CRC32C();
            DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(new CheckedOutputStream(draft.out(), checksum)));
            out.writeLong(MARK);
            out.writeInt(FORMAT);
            contents.to(out);
            out.flush();
            out.writeInt((int) checksum.getValue());
            out.flush();
            draft.commit();
        }
    }

    /**
     * Opens the contents, having checked all of them.
     *
     * @throws IOException if the file is missing, damaged or in another format
     */
    static DataInputStream open(Path file) throws IOException {
        if (!Files.exists(file)) {
            throw new IOException("it is missing");
        }
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            if (in.length() < Long.BYTES + 2 * Integer.BYTES) {
                throw new IOException("it is damaged");
            }
            CRC32C checksum = new CRC32C();
            byte[] buffer = new byte[BUFFER];
            for (long left = in.length() - Integer.BYTES; left > 0; left -= BUFFER) {
                int length = (int) Math.min(left, BUFFER);
                in.readFully(buffer, 0, length);
                checksum.update(buffer, 0, length);
            }
            if (in.readInt() != (int) checksum.getValue()) {
                throw new IOException("it is damaged");
            }
        }
        DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
        if (in.readLong() != MARK || in.readInt() != FORMAT) {
            in.close();
            throw new IOException("it is in the format of another version");
        }
        return in;
    }

    static void writeBytes(DataOutputStream out, byte[] bytes, int length) throws IOException {
        out.writeInt(length);
        out.write(bytes, 0, length);
    }

    static ByteBuffer readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    /** Unlike {@link DataOutputStream#writeUTF}, takes any length. */
    static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        writeBytes(out, bytes, bytes.length);
    }

    static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
