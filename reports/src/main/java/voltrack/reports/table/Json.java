package voltrack.reports.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Internal;

/** JSON as we write it, for documents that hold tables among other things. Not API. */
@Internal
public final class Json {
    private Json() {}

    /** Starts a document on {@code out}, which is flushed but not closed when the document is. */
    public static JsonGenerator open(Writer out) throws IOException {
        return JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out)
                .useDefaultPrettyPrinter();
    }

    /** Writes a field that holds an object for each row. */
    public static <R> void writeField(JsonGenerator json, String name, Table<R> table, List<R> rows)
            throws IOException {
        json.writeArrayFieldStart(name);
        for (R row : rows) {
            writeRow(json, table, row);
        }
        json.writeEndArray();
    }

    static <R> void writeRow(JsonGenerator json, Table<R> table, R row) throws IOException {
        List<@Nullable Object> cells = table.cells(row);
        json.writeStartObject();
        for (int i = 0; i < cells.size(); i++) {
            Object cell = cells.get(i);
            boolean asIs = cell == null || cell instanceof Number || cell instanceof Boolean;
            json.writeObjectField(table.columns().get(i).name(), asIs ? cell : String.valueOf(cell));
        }
        json.writeEndObject();
    }
}
