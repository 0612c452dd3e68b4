package voltrack.reports.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON array with one object per row. */
final class JsonRows<R> implements RowWriter<R> {
    private final Table<R> table;
    private final JsonGenerator json;

    JsonRows(Table<R> table, Writer out) throws IOException {
        this.table = table;
        json = JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out)
                .useDefaultPrettyPrinter();
        json.writeStartArray();
    }

    @Override
    public void write(R row) throws IOException {
        List<@Nullable Object> cells = table.cells(row);
        json.writeStartObject();
        for (int i = 0; i < cells.size(); i++) {
            Object cell = cells.get(i);
            boolean asIs = cell == null || cell instanceof Number || cell instanceof Boolean;
            json.writeObjectField(table.columns().get(i).name(), asIs ? cell : String.valueOf(cell));
        }
        json.writeEndObject();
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
