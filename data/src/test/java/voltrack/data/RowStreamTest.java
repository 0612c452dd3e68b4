package voltrack.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowStreamTest {
    @TempDir
    Path folder;

    /** A pipe that gives at most one line to a read, and counts them. */
    private static final class SlowPipe extends ByteArrayInputStream {
        int lines;

        SlowPipe(String text) {
            super(text.getBytes(UTF_8));
        }

        @Override
        public synchronized int read(byte[] into, int from, int most) {
            int length = 1;
            while (pos + length < count && length < most && buf[pos + length - 1] != '\n') {
                length++;
            }
            int read = super.read(into, from, Math.min(most, length));
            lines += read > 0 && into[from + read - 1] == '\n' ? 1 : 0;
            return read;
        }

        @Override
        public synchronized int available() {
            return 0;
        }
    }

    private static RowStream open(SlowPipe pipe) throws IOException {
        Reading reading = new Reading(InputFile.of(Path.of("-")), ReadOptions.DEFAULTS);
        return RowStream.of(Text.of(reading, pipe, false), reading);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date,close | {yyyy-MM-dd},{a} | 2
            date,return | {yyyy-MM-dd},{ra} | 2
            Datum;Kurs | {dd.MM.yyyy};{a de} | 9
            """)
    void aPipeIsReadNoFurtherThanTheRowAndTheDoubtsRequire(String header, String row, int linesToSettle)
            throws IOException {
        SlowPipe pipe = new SlowPipe(Market.render(header + "\n>" + row));
        try (RowStream rows = open(pipe)) {
            double[] expected = Market.returns(0, 0);
            double previous = Double.NaN;
            for (int day = 0; day < Market.DAYS; day++) {
                assertThat(rows.next()).isTrue();
                assertThat(pipe.lines).isEqualTo(Math.max(linesToSettle, day + 2));
                assertThat(rows.resolution().label(rows.stamp()))
                        .isEqualTo(Market.DATES.get(day).toString());
                if (day > 0) {
                    assertThat(rows.logReturn(previous, rows.value(0))).isEqualTo(expected[day]);
                }
                previous = rows.value(0);
            }
            assertThat(rows.next()).isFalse();
        }
    }

    @Test
    void aLongFileNamesEachRow() throws IOException {
        Path file = Market.write(folder, "date,ticker,close\n>{yyyy-MM-dd},AAA,{a}¶{yyyy-MM-dd},BBB,{b}");
        List<String> names = new ArrayList<>();
        try (RowStream rows = RowStream.open(InputFile.of(file), Market.options("to", "2021-01-05"))) {
            while (rows.next()) {
                names.add(rows.name(0));
            }
        }
        assertThat(names).containsExactly("AAA", "BBB", "AAA", "BBB");
    }

    @Test
    void whatWasSettledCarriesOverToOneMoreRow() throws IOException {
        ReadOptions settled;
        try (RowStream rows = RowStream.open(
                InputFile.of(Market.write(folder, "date,AAA\n>{dd/MM/yyyy},{pa}")), ReadOptions.DEFAULTS)) {
            settled = rows.settled();
        }
        try (RowStream rows = RowStream.open(InputFile.of(Market.write(folder, "01/04/2021,0.01")), settled)) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.resolution().label(rows.stamp())).isEqualTo("2021-04-01");
            assertThat(rows.logReturn(Double.NaN, rows.value(0))).isEqualTo(1e-4);
        }
    }

    @Test
    void aUnitTakenFromOneSmallReturnIsWithdrawnAtALargeOne() throws IOException {
        try (RowStream rows = open(new SlowPipe("return\n0.01\n-1.3\n"))) {
            assertThat(rows.next()).isTrue();
            assertThatThrownBy(rows::next).hasMessageContainingAll("line 3", "--unit");
        }
    }
}
