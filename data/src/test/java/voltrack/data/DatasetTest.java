package voltrack.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.data.layout.PlainTable;
import voltrack.data.result.Decision;
import voltrack.data.store.OwnFile;

class DatasetTest {
    private static final String WIDE = Market.render("date,AAA,BBB\n>{yyyy-MM-dd},{a},{b}");
    private static final String BARS = Market.render("date,close\n>{yyyy-MM-dd},{a}");

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aFolderGivesUniqueNamesAndOneBadFileFailsAlone() throws IOException {
        write("a.csv", WIDE);
        write("b.csv", WIDE);
        write("broken.csv", "nothing here");
        write("c.csv", Market.render("date,return\n>{yyyy-MM-dd},{ra}"));
        write("uk/bp.csv", BARS);
        write("us/bp.csv", BARS);
        write(".hidden.csv", BARS);
        write("notes.md", "not data");
        Files.createDirectory(folder.resolve("uk/.voltrack"));
        OwnFile.write(List.of(OwnFile.of(write("uk/latest.csv", BARS))), folder.resolve("uk/.voltrack/backtest.files"));
        Dataset dataset = Dataset.read(folder);
        assertThat(dataset.inputs())
                .extracting(InputSeries::name)
                .containsExactly("AAA", "BBB", "AAA@b", "BBB@b", "c", "uk/bp", "us/bp");
        assertThat(dataset.failures())
                .singleElement()
                .extracting(FileFailure::message)
                .asString()
                .contains("broken.csv: found no rows");
    }

    @Test
    void aSeriesThatIsInNoFileIsAnErrorWithASuggestion() throws IOException {
        List<Path> files = List.of(write("a.csv", WIDE), write("spy.csv", BARS));
        assertThat(Dataset.read(files, Market.options("series", "BBB,spy")).inputs())
                .extracting(InputSeries::name)
                .containsExactly("BBB", "spy");
        assertThatThrownBy(() -> Dataset.read(files, Market.options("series", "BBB,AAB")))
                .hasMessageContaining("Did you mean 'AAA'?");
    }

    @Test
    void gzipIsReadAndACutOffArchiveIsNot() throws IOException {
        Path file = folder.resolve("spy.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(BARS.getBytes(UTF_8));
        }
        assertThat(Dataset.read(file).inputs())
                .singleElement()
                .matches(input -> input.name().equals("spy") && input.observations() == Market.DAYS);
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 30));
        assertThatThrownBy(() -> Dataset.read(file)).hasMessageContaining("cannot be read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8 | Fecha;Último;Volumen | Último
            UTF-8 | Date;Nestlé;Volume | Nestlé
            UTF-16 | Fecha;Último;Volumen | Último
            x-UTF-16LE-BOM | Fecha;Último;Volumen | Último
            UTF-8 | ngày;giá;Volume | giá
            UTF-8 | date;年A;Volume | 年A
            """)
    void unicodeNeedsNoOption(String charset, String header, String column) throws IOException {
        Path file = Files.write(
                folder.resolve("a.csv"),
                Market.render(header + "\n>{yyyy-MM-dd};{a};{v}").getBytes(Charset.forName(charset)));
        assertThat(Dataset.read(file).inputs()).extracting(InputSeries::column).containsExactly(column);
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, ГАЗП, СБЕР", "windows-1252, Nestlé, Nestlè", "Shift_JIS, 日立, 東芝"})
    void aByteThatIsNotUtf8IsAnErrorThatNamesItsLineAndTheOption(String charset, String first, String second)
            throws IOException {
        StringBuilder text = new StringBuilder("date,ticker,close\n");
        for (int ticker = 0; ticker < 1000; ticker++) {
            text.append(Market.render(">{yyyy-MM-dd},T" + ticker + ",{a}"));
        }
        text.append(Market.render(">{yyyy-MM-dd}," + first + ",{a}\n>{yyyy-MM-dd}," + second + ",{b}"));
        Path file = Files.writeString(folder.resolve("a.csv"), text, Charset.forName(charset));
        assertThatThrownBy(() -> Dataset.read(file)).hasMessageContainingAll("line 60002, column 2", "--encoding");
        assertThat(Dataset.read(List.of(file), Market.options("encoding", charset))
                        .inputs())
                .extracting(InputSeries::name)
                .endsWith(first, second);
    }

    @ParameterizedTest
    @CsvSource({
        "53514c69746520666f726d6174203300, SQLite",
        "504152311500, Parquet",
        "894844460d0a1a0a00, HDF5",
        "d0cf11e0a1b11ae100, Excel",
        "7f454c4602010000, binary file",
        "640061007400650000, UTF-16LE"
    })
    void aBinaryFileIsCalledWhatItIs(String hex, String name) throws IOException {
        Path file = Files.write(folder.resolve("a.csv"), HexFormat.of().parseHex(hex));
        assertThatThrownBy(() -> Dataset.read(file)).hasMessageContaining(name);
    }

    @Test
    void theDecisionsAsOptionsRepeatTheReading() {
        String text = "Prices\n\nDatum;Schluss;Volumen\n<{dd.MM.yyyy};{a de};{v}";
        FileData inferred = Market.read(folder, text);
        ReadOptions options = ReadOptions.DEFAULTS;
        for (Decision decision : inferred.decisions()) {
            options = options.with(ReadOption.withKey(decision.option().key()).orElseThrow(), decision.choice());
        }
        FileData given = inferred.file().read(options);
        assertThat(given.decisions()).extracting(Decision::reason).containsOnly("as given");
        assertThat(given.series().get(0).series().returns().toArray()).containsExactly(Market.returns(0, 1));
    }

    @Test
    void aNumericTickerDoesNotTurnTheRowAboveIntoAHeader() throws IOException {
        PlainTable table = PlainTable.read(write("side.csv", "series,weight\nAA,1.25\n7203,-0.25\n"));
        assertThat(table.header()).containsExactly("series", "weight");
        assertThat(table.size()).isEqualTo(2);
    }

    @Test
    void aSideTableFollowsTheSameRules() throws IOException {
        PlainTable table = PlainTable.read(
                write("side.csv", "My book\n\nAs of;Series;Weight\n30.03.2021;AAA;12,5 %\n01.04.2021;BBB;n/a\n"));
        assertThat(table.header()).containsExactly("As of", "Series", "Weight");
        assertThat(table.number(0, table.column("share", "weight"))).isEqualTo(0.125);
        assertThat(table.number(1, 2)).isNaN();
        assertThat(table.stamps(0)).containsExactly(18_716 * 86_400_000L, 18_718 * 86_400_000L);
        assertThatThrownBy(() -> table.number(1, 1))
                .hasMessageEndingWith("side.csv: line 5, column 'Series': 'BBB' is not a number");
    }
}
