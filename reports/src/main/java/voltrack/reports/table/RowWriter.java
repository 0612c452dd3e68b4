package voltrack.reports.table;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

/** A table that is being written. */
public interface RowWriter<R> extends Closeable, Flushable {
    /** Adds a row. */
    void write(R row) throws IOException;
}
