package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.data.layout.PlainTable;
import voltrack.data.result.Unit;

/** Readings that turn on values, or on rows that lie past the sample. */
class InferenceTest {
    private static final LocalDate START = LocalDate.of(2001, 1, 1);

    @TempDir
    Path folder;

    @Test
    void crspReturnsAreSimpleAndItsCodesAreMissing() {
        InputSeries read = Market.read(folder, """
                        PERMNO,date,RET
                        10001,20210104,C
                        10001,20210105,0.01
                        10001,20210106,-66.0
                        10001,20210107,-0.02
                        """).series().get(0);
        assertThat(read.series().returns().toArray()).containsExactly(Math.log1p(0.01), Math.log1p(-0.02));
    }

    @Test
    void aNegativeCrspPriceIsAMidpoint() {
        InputSeries read = Market.read(folder, "PERMNO,date,PRC\n10001,20210104,20\n10001,20210105,-21\n")
                .series()
                .get(0);
        assertThat(read.series().returns().toArray()).containsExactly(Math.log(21 / 20.0));
    }

    @Test
    void quietReturnsInPercentAreToldFromWildDecimalsByTheirRoundingOrNotAtAll() {
        assertThat(unitOfNoise(0.08, "%.2f\n")).isEqualTo(Unit.PERCENT);
        assertThat(unitOfNoise(0.065, "%.6f\n")).isEqualTo(Unit.DECIMAL);
        // A short bond fund in percent, or a small coin in decimals.
        assertThatThrownBy(() -> unitOfNoise(0.08, "%.6f\n")).hasMessageContaining("--unit decimal or --unit percent");
    }

    private Unit unitOfNoise(double deviation, String format) {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("AAA\n");
        for (int i = 0; i < 200; i++) {
            text.append(String.format(Locale.ROOT, format, deviation * random.nextGaussian()));
        }
        return Market.read(folder, text.toString()).series().get(0).unit();
    }

    @Test
    void aPanelWhoseSecondAndThirdAssetsBoundTheOthersIsNotBars() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("date,AAA,BBB,CCC,DDD\n");
        for (int day = 0; day < 100; day++) {
            text.append(START.plusDays(day));
            for (int level : new int[] {100, 110, 92, 100}) {
                text.append(',').append(level + random.nextGaussian());
            }
            text.append('\n');
        }
        assertThat(Market.read(folder, text.toString()).series()).hasSize(4);
    }

    @Test
    void aWildPriceInWholeNumbersIsNotAVolume() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("date,BOND,COIN\n");
        double coin = 1e6;
        for (int month = 0; month < 100; month++) {
            coin *= Math.exp(0.3 * random.nextGaussian());
            text.append(START.plusMonths(month) + "," + (100.5 + month) + "," + Math.round(coin) + "\n");
        }
        assertThat(Market.read(folder, text.toString()).series()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kind,country,date,value | spot,%s | France | Japan
            firm,date,close | %s | 10001 | 10002
            """)
    void aLabelThatFirstChangesPastTheSampleNamesTheSeries(String header, String labels, String one, String other) {
        StringBuilder text = new StringBuilder(header + "\n");
        for (String name : List.of(one, other)) {
            for (int day = 0; day < 200; day++) {
                text.append(labels.replace("%s", name) + "," + START.plusDays(day) + "," + (100.5 + day) + "\n");
            }
        }
        assertThat(Market.read(folder, text.toString()).series())
                .extracting(InputSeries::name)
                .containsExactly(one, other);
    }

    @Test
    void aSideTableKeepsARowWhoseNameIsTextAboveOnesWhoseNamesAreNumbers() throws IOException {
        for (String weight : List.of("1.25", "2")) {
            PlainTable table = PlainTable.read(Files.writeString(
                    folder.resolve("weights.csv"), "series,weight\nAA," + weight + "\n7203,-1\n6758,0.5\n"));
            assertThat(table.header()).containsExactly("series", "weight");
            assertThat(table.text(0, 0)).isEqualTo("AA");
        }
    }
}
