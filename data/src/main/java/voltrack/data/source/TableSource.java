package voltrack.data.source;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A format of file that holds a table. Found by {@link java.util.ServiceLoader}, and used by many threads at once. It
 * only yields cells: headers, dates and meaning are then settled as for any other format.
 */
public interface TableSource {
    /** The most bytes that {@link #recognizes} is shown. */
    int OPENING_BYTES = 512;

    /** The extensions of its files, in lower case and without the dot. Folders are searched for them. */
    List<String> extensions();

    /** Whether a file that begins with these bytes is of this format. A short file has few, or none. */
    boolean recognizes(byte[] opening);

    /** Opens a file. The caller closes the table. */
    Table open(Path file) throws IOException;

    /** An open table. */
    sealed interface Table {}

    /** A table that is delimited text, whose encoding and separator are yet to be found. */
    record Delimited(InputStream bytes) implements Table {}

    /** A table that is in cells already. */
    non-sealed interface Rows extends Table, Closeable {
        /** The next row, headers included, or null after the last. Give dates in ISO 8601, and a missing value as "". */
        @Nullable
        List<String> next() throws IOException;
    }
}
