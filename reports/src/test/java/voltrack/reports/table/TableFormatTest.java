package voltrack.reports.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableFormatTest {
    private record Row(String name, double value) {}

    private static final Table<Row> TABLE =
            Table.<Row>of().with("name", Row::name).with("value", Row::value);

    private static String write(TableFormat format, Row... rows) throws IOException {
        StringWriter out = new StringWriter();
        format.write(TABLE, List.of(rows), out);
        return out.toString();
    }

    @Test
    void csvKeepsEveryDigitAndNoFormula() throws IOException {
        assertThat(write(TableFormat.CSV, new Row("=1+1", -0.1 - 0.2), new Row("a,\"b\"", Double.NaN)))
                .isEqualTo("name,value\n'=1+1,-0.30000000000000004\n\"a,\"\"b\"\"\",\n");
    }

    @Test
    void jsonHasNullForNoValue() throws IOException {
        assertThat(write(TableFormat.JSON, new Row("\"x", Double.NaN), new Row("y", 2.5)))
                .isEqualToIgnoringWhitespace("[{\"name\":\"\\\"x\",\"value\":null},{\"name\":\"y\",\"value\":2.5}]");
    }

    @Test
    void textIsAlignedRoundedAndFreeOfTerminalControls() throws IOException {
        assertThat(write(TableFormat.TABLE, new Row("a\033[2J", 1234.56789), new Row("b", 2.5)))
                .isEqualTo("name     value\na [2J  1234.57\nb          2.5\n");
    }
}
