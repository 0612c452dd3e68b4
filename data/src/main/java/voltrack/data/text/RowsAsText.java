package voltrack.data.text;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Collectors;
import voltrack.data.source.TableSource;

/** Presents rows of cells as comma-separated text, a line to a row, so that every format is read by the same rules. */
final class RowsAsText extends Reader {
    private final TableSource.Rows rows;
    private Reader line = Reader.nullReader();

    RowsAsText(TableSource.Rows rows) {
        this.rows = rows;
    }

    @Override
    public int read(char[] buffer, int offset, int count) throws IOException {
        int read = line.read(buffer, offset, count);
        List<String> row = read < 0 ? rows.next() : null;
        if (row == null) {
            return read;
        }
        line = new StringReader(row.stream().map(RowsAsText::written).collect(Collectors.joining(",", "", "\n")));
        return line.read(buffer, offset, count);
    }

    private static String written(String cell) {
        String flat = cell.replace('\n', ' ').replace('\r', ' ');
        return flat.contains(",") || flat.contains("\"") ? '"' + flat.replace("\"", "\"\"") + '"' : flat;
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
