package voltrack.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.data.layout.PlainTable;
import voltrack.data.source.TableSource;

class TableSourceTest {
    private static final byte[] MAGIC = "RECORDS\0".getBytes(UTF_8);
    private static final AtomicInteger OPEN = new AtomicInteger();
    private static final String PRICES = Market.render("date|close\n>{yyyy-MM-dd}|{a}");

    @TempDir
    Path folder;

    /** A binary format: each row is a count of cells and then the cells, and a count of -1 ends the table. */
    public static final class Records implements TableSource {
        @Override
        public List<String> extensions() {
            return List.of("records");
        }

        @Override
        public boolean recognizes(byte[] opening) {
            return Arrays.equals(MAGIC, Arrays.copyOf(opening, MAGIC.length));
        }

        @Override
        public Table open(Path file) throws IOException {
            DataInputStream in = new DataInputStream(Files.newInputStream(file));
            in.skipNBytes(MAGIC.length);
            OPEN.incrementAndGet();
            return new Rows() {
                @Override
                public @Nullable List<String> next() throws IOException {
                    int count = in.readInt();
                    List<String> cells = new ArrayList<>();
                    while (cells.size() < count) {
                        cells.add(in.readUTF());
                    }
                    return count < 0 ? null : cells;
                }

                @Override
                public void close() throws IOException {
                    OPEN.decrementAndGet();
                    in.close();
                }
            };
        }
    }

    /** Writes rows whose cells are separated by bars, with a tilde for a line break within one. */
    private Path write(String name, String table) throws IOException {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            out.write(MAGIC);
            for (String line : table.lines().toList()) {
                String[] cells = line.replace('~', '\n').split("\\|", -1);
                out.writeInt(cells.length);
                for (String cell : cells) {
                    out.writeUTF(cell);
                }
            }
            out.writeInt(-1);
        }
        return folder.resolve(name);
    }

    @Test
    void aFolderGivesEveryFormatUnderNamesWithoutExtensions() throws IOException {
        write("a.records", PRICES);
        write("b.csv", PRICES);
        Files.writeString(folder.resolve("c.records"), PRICES);
        Files.writeString(folder.resolve("d.csv"), PRICES);
        Dataset dataset = Dataset.read(folder);
        assertThat(dataset.inputs()).extracting(InputSeries::name).containsExactly("a", "b", "c", "d");
        assertThat(dataset.series())
                .allSatisfy(series -> assertThat(series.returns().toArray()).containsExactly(Market.returns(0, 1)));
        assertThat(OPEN).hasValue(0);
    }

    @Test
    void cellsArriveWholeWhateverTheOptionsForText() throws IOException {
        Path file = write("a.records", Market.render("A title\ndate|Nestlé, \"N\"|B;~C\n<{MMM d, yyyy}|{a us}|{b}"));
        Dataset dataset = Dataset.read(List.of(file), Market.options("separator", "semicolon", "encoding", "UTF-16"));
        assertThat(dataset.inputs()).extracting(InputSeries::name).containsExactly("Nestlé, \"N\"", "B; C");
        assertThat(dataset.series().get(0).returns().toArray()).containsExactly(Market.returns(0, 1));
        assertThat(dataset.files().get(0).decisions())
                .extracting(decision -> decision.option().key())
                .contains("date-column")
                .doesNotContain("separator", "encoding");
    }

    @Test
    void aTableLongerThanItsHeadIsReadToTheEnd() throws IOException {
        Path file = write("a.records", "close\n" + "100.25\n100.75\n".repeat(100_000));
        assertThat(Dataset.read(file).inputs().get(0).observations()).isEqualTo(200_000);
    }

    @Test
    void aBadCellIsNamedByItsRowAndTheFileIsClosed() throws IOException {
        Path file = write("a.records", "Two~lines\n" + PRICES + "2021-06-01|oops\n");
        assertThatThrownBy(() -> Dataset.read(file)).hasMessageContaining("line 63, column 'close': 'oops'");
        assertThat(OPEN).hasValue(0);
    }

    @Test
    void sideTablesAndStreamsTakeTheFormatToo() throws IOException {
        PlainTable weights = PlainTable.read(write("w.records", "series|weight\nAA|0.25"), "weight");
        assertThat(weights.number(0, 1)).isEqualTo(0.25);
        try (RowStream rows = RowStream.open(
                InputFile.of(write("a.records", "date|close\n2021-01-04|101.5")), ReadOptions.DEFAULTS)) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.value(0)).isEqualTo(101.5);
        }
    }

    @Test
    void anEmptyFolderNamesEveryExtension() {
        assertThatThrownBy(() -> Dataset.read(folder))
                .hasMessageEndingWith("holds no .records, .csv, .tsv, .tab, .txt, .dat or .prn file");
    }
}
