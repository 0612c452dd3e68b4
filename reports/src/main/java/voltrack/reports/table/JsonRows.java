package voltrack.reports.table;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;

/** A JSON array with one object per row. */
final class JsonRows<R> implements RowWriter<R> {
    private final Table<R> table;
    private final JsonGenerator json;

    JsonRows(Table<R> table, Writer out) throws IOException {
        this.table = table;
        json = Json.open(out);
        json.writeStartArray();
    }

    @Override
    public void write(R row) throws IOException {
        Json.writeRow(json, table, row);
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }

    @Override
    public void close() throws IOException {
        json.writeEndArray();
        json.writeRaw('\n');
        json.close();
    }
}
