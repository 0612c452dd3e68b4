package voltrack.data;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;
import voltrack.core.spec.UsageException;

/** A file or a pipe as text. Its head is kept, to be studied any number of times before the whole is read once. */
final class Text implements Closeable {
    private static final int HEAD_BYTES = 1 << 20;
    private static final int MOST_HEAD_BYTES = 1 << 24;
    private static final int HEAD_LINES = 30;
    private static final int PROBE_BYTES = 1 << 15;

    private final Reading reading;
    private final InputStream in;
    private final boolean regular;
    private byte[] head = new byte[PROBE_BYTES];
    private int length;
    private boolean ended;
    private Charset charset = StandardCharsets.UTF_8;
    private String opening = "";
    private long fileBytes;
    private long charsRead;
    private Runnable beforeReading = () -> {};

    private Text(Reading reading, InputStream in, boolean regular) {
        this.reading = reading;
        this.in = in;
        this.regular = regular;
    }

    static Text open(Reading reading) throws IOException {
        if (reading.file.isStandardInput()) {
            return of(reading, System.in, false);
        }
        File file = new File(reading.file.path());
        if (!file.exists()) {
            throw new UsageException("no such file");
        }
        if (file.length() > Limits.FILE_BYTES) {
            throw new UsageException("the file is over the limit of " + (Limits.FILE_BYTES >> 30) + " GB; split it");
        }
        Text text = of(reading, new FileInputStream(file), file.isFile());
        text.fileBytes = file.length();
        return text;
    }

    static Text of(Reading reading, InputStream raw, boolean regular) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, 2) {
            // GZIPInputStream takes "nothing available" for the end, and would lose later members on a slow pipe.
            @Override
            public int available() throws IOException {
                return Math.max(1, super.available());
            }
        };
        try {
            byte[] magic = in.readNBytes(2);
            if (magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b) {
                in.unread(magic);
                return new Text(reading, new GZIPInputStream(in, PROBE_BYTES), regular);
            }
            Text text = new Text(reading, raw, regular);
            System.arraycopy(magic, 0, text.head, 0, magic.length);
            text.length = magic.length;
            return text;
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    /** Reads as much of the head as a study of the layout can use. */
    void fill() throws IOException {
        int lines = 0;
        for (int counted = 0; canGrow() && (length < HEAD_BYTES || lines < HEAD_LINES); ) {
            read();
            for (; counted < length && lines < HEAD_LINES; counted++) {
                lines += head[counted] == '\n' || head[counted] == '\r' ? 1 : 0;
            }
        }
        decode();
    }

    /** Adds what a pipe has ready to the head, waiting only if it has nothing. A regular file is just filled. */
    void grow() throws IOException {
        if (regular) {
            fill();
            return;
        }
        read();
        decode();
    }

    /** Whether waiting might add to the head. */
    boolean mayGrow() {
        return !regular && !ended && length < HEAD_BYTES;
    }

    private boolean canGrow() {
        return !ended && length < MOST_HEAD_BYTES;
    }

    private void read() throws IOException {
        if (length == head.length) {
            head = Arrays.copyOf(head, 2 * length);
        }
        int count = in.read(head, length, head.length - length);
        ended = count < 0;
        length += Math.max(count, 0);
    }

    private void decode() throws IOException {
        int probed = Math.min(length, PROBE_BYTES);
        String name = reading.given(ReadOption.ENCODING);
        if (name == null) {
            name = UniversalDetector.detectCharset(new ByteArrayInputStream(head, 0, probed));
        }
        charset = name == null || name.equals("US-ASCII") || !Charset.isSupported(name)
                ? StandardCharsets.UTF_8
                : Charset.forName(name);
        reading.decide(ReadOption.ENCODING, charset.name(), "from the first bytes");
        opening = new String(head, 0, probed, charset);
        if (opening.startsWith("PK\3\4")) {
            throw new UsageException("this is a zip archive or a workbook, not text; unpack it, or save it as CSV");
        }
        if (opening.indexOf(0) >= 0) {
            throw new UsageException(
                    "this is a binary file, not text; if it is UTF-16 with no byte-order mark, give --encoding UTF-16LE");
        }
    }

    /** The first few thousand characters. */
    String opening() {
        return opening;
    }

    /** The whole lines of the head. */
    Reader head() throws IOException {
        int end = length;
        while (!ended && end > 0 && head[end - 1] != '\n' && head[end - 1] != '\r') {
            end--;
        }
        if (end == 0 && length >= MOST_HEAD_BYTES) {
            end = length;
        }
        while (end < length && head[end] == 0) {
            end++; // the rest of a line end in UTF-16LE
        }
        return new InputStreamReader(headBytes(end), charset);
    }

    /** Everything, from the start. Call it once. */
    Reader all() throws IOException {
        InputStream start = headBytes(length);
        return new InputStreamReader(ended ? start : new SequenceInputStream(start, in), charset) {
            @Override
            public int read(char[] buffer, int offset, int count) throws IOException {
                beforeReading.run();
                int read = super.read(buffer, offset, count);
                charsRead += read;
                return read;
            }
        };
    }

    /** About how many times longer the whole is than what has been read. At most 1 where that is not known. */
    double wholeOverRead() {
        return fileBytes / (double) charsRead;
    }

    void beforeReading(Runnable action) {
        beforeReading = action;
    }

    private InputStream headBytes(int end) throws IOException {
        return new UnicodeBOMInputStream(new ByteArrayInputStream(head, 0, end), true);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
