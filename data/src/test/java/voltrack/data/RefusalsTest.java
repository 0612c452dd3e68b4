package voltrack.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.TableLayout;
import voltrack.data.reading.Reading;
import voltrack.data.text.Text;

/** Files that must not be guessed at. In these tables a tilde ends a line. */
class RefusalsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            date,close~01/02/2024,10~01/03/2024,11~01/04/2024,12 | date-order | mdy
            date,AAA,BBB~>{yyyy-MM-dd},{a},{rb} | series | AAA
            date,Open,High,Low,Foo~>{yyyy-MM-dd},{ao},{ah},{al},{b} | column | Foo
            >{al},{ah},{ao},{a} | column | 4
            date,log_price~>{yyyy-MM-dd},{a} | input | prices
            return_bps~31~-12~18~-25 | unit | percent
            book~>{pa}e3 | input | changes
            date,Close,Close~>{yyyy-MM-dd},{a},{b} | column | 3
            date,ticker,x,y~>{yyyy-MM-dd},AAA,{a},{b} | column | x
            date,close~>{yyyy-MM-dd},{a}~2021-03-29,halted~2021-03-30,5 | missing | halted
            date,AAA~2021-01-04,halted~2021-01-05,5~2021-01-06,6 | missing | halted
            AAA~0.13~-0.13~0.12~-0.14 | unit | percent
            week,AAA~>{yyyy}-W{D},{a} | date-column | none
            """)
    void aDoubtNamesTheOptionThatSettlesIt(String template, String option, String value) {
        String text = template.replace('~', '\n');
        assertThatThrownBy(() -> Market.read(folder, text))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("file.csv", "--" + option);

        assertThat(Market.read(folder, text, option, value).series()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | the file is empty
            date,close | found no rows of numbers
            [{"close": "x"}] | JSON
            date,close~>{yyyy-MM-dd},{a us} | line 2: there is a value in column 3
            date,close~>{yyyy-MM-dd},{a}~2021-03-29,1,234.5 | there is a value in column 3
            date,close~2021-02-27,1~2021-02-30,2 | line 3: there is no date 2021-2-30
            date,close~2021-02-22,1.5~2021-O2-23,2.5~2021-02-24,2.5~2021-02-25,2.5 | line 3, column 'date'
            date,close~2021-O2-22,1.5~2021-02-23,2.5~2021-02-24,2.5 | line 2, which begins
            date;close~>{yyyy-MM-dd};{a}~2021-03-29;12,5 | not a number with a decimal point
            date,close~>{yyyy-MM-dd},{a}~2021-03-29,1e999 | line 62, column 'close'
            name,2021-01-04,2021-01-05,2021-01-06~AAA,1.5,2.5,3.5~BBB,1.5,2.5,3.5 | transpose
            r~0.01~-0.01~oops~0.02 | line 4, column 'r'
            date,AAA,AAA~>{yyyy-MM-dd},{a},{b} | two columns are called 'AAA'
            date,AAA~>{yyyy-MM-dd},{w}e-6 | neither like prices nor like returns
            Day;Jan;Feb;Mar~1;100.5;101;102~2;;103;104~3;99;;101 | the months run across the page
            Jahr;Okt;Nov;Dez~2020;1.5;-0.5;2.5~2021;0.5;0.25;-1.5 | the months run across the page
            """)
    void aFlawIsNamed(String template, String message) {
        assertThatThrownBy(() -> Market.read(folder, template.replace('~', '\n')))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @Test
    void grossReturnsAreNotTakenForPrices() {
        StringBuilder text = new StringBuilder("AAA\n");
        for (double r : Market.returns(0, 0)) {
            text.append(1 + r).append('\n');
        }
        assertThatThrownBy(() -> Market.read(folder, text.toString())).hasMessageContaining("gross returns");
    }

    @ParameterizedTest
    @CsvSource({
        "from, yesterday",
        "to, 2021-13",
        "unit, bp",
        "skip-lines, -1",
        "periods-per-year, NaN",
        "encoding, klingon",
        "time-zone, Mars"
    })
    void aBadOptionIsRefusedBeforeAnyFileIsRead(String option, String value) {
        assertThatThrownBy(() -> Market.options(option, value))
                .isInstanceOf(UsageException.class)
                .hasMessageStartingWith("--" + option + " must be");
    }

    @Test
    void aBinaryFileIsRefused() throws IOException {
        byte[] bytes = new byte[10_000];
        new Random(1).nextBytes(bytes);
        Path file = Files.write(folder.resolve("noise.csv"), bytes);
        assertThatThrownBy(() -> Dataset.read(file)).hasMessageContaining("binary");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7", "7,", "\n", "words\n"})
    void endlessInputThatIsNotATableIsRefused(String piece) {
        byte[] bytes = piece.getBytes(UTF_8);
        InputStream endless = new InputStream() {
            private int at;

            @Override
            public int read() {
                return bytes[at++ % bytes.length];
            }

            @Override
            public int read(byte[] into, int from, int count) {
                for (int i = 0; i < count; i++) {
                    into[from + i] = (byte) read();
                }
                return count;
            }
        };
        Reading reading = InputFile.of(Path.of("-")).reading(ReadOptions.DEFAULTS);
        assertThatThrownBy(() -> {
                    Text text = Text.ofPipe(reading, endless);
                    text.fill();
                    new TableLayout(text, reading);
                })
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(
                        piece.endsWith("\n") ? (piece.isBlank() ? "empty" : "no rows of numbers") : "over the limit");
    }
}
