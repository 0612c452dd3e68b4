package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.core.series.ReturnSeries;
import voltrack.data.result.Finding;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.Unit;
import voltrack.data.result.ValueKind;

/** Order, gaps, zeros, corporate actions and calendars. */
class CleaningTest {
    @TempDir
    Path folder;

    private InputSeries read(String text, String... options) {
        return Market.read(folder, text, options).series().get(0);
    }

    private static String closes(double... prices) {
        StringBuilder text = new StringBuilder("date,close\n");
        for (int day = 0; day < prices.length; day++) {
            text.append(Market.DATES.get(day)).append(',').append(prices[day]).append('\n');
        }
        return text.toString();
    }

    @Test
    void rowsAreSortedAndAnEqualRepeatCountsOnce() {
        InputSeries input = read("date,close\n2021-01-06,4\n2021-01-04,1\n2021-01-05,2\n2021-01-04,1.0\n");
        assertThat(input.series().returns().toArray()).containsExactly(Math.log(2), Math.log(2));
        assertThat(input.findings())
                .extracting(Finding::text)
                .contains("2021-01-04: lines 3 and 5 give the same value, which counts once");
    }

    @Test
    void aDifferentRepeatNamesBothLines() {
        assertThatThrownBy(() -> read("date,close\n2021-01-06,4\n2021-01-05,2\n2021-01-06,5\n"))
                .hasMessageContainingAll("file.csv", "lines 2 and 4", "2021-01-06");
    }

    @Test
    void aGapOrANonPositivePriceIsBridgedByAReturnThatEndsAfterIt() {
        InputSeries input = read(closes(10, Double.NaN, 11, -3, 0, 12));
        assertThat(input.series().returns().toArray()).containsExactly(Math.log(1.1), Math.log(12 / 11.0));
        assertThat(input.series().times().label(0)).isEqualTo("2021-01-06");
        assertThat(input.series().times().label(1)).isEqualTo("2021-01-11");
        assertThat(input.findings())
                .extracting(Finding::kind, Finding::time)
                .containsExactly(tuple(Kind.NON_POSITIVE, "2021-01-07"), tuple(Kind.NON_POSITIVE, "2021-01-08"));
    }

    @Test
    void aPriceThatHalvesAndStaysIsALikelySplitButOneThatComesBackIsASpike() {
        assertThat(read(closes(100, 101, 100, 102, 50.5, 51, 50, 51)).findings())
                .extracting(Finding::kind, Finding::time)
                .containsExactly(tuple(Kind.LIKELY_SPLIT, "2021-01-08"));
        assertThat(read(closes(100, 101, 100, 102, 10.1, 101, 100, 101)).findings())
                .extracting(Finding::kind, Finding::time)
                .containsExactly(tuple(Kind.SPIKE, "2021-01-08"));
        assertThat(read(closes(100, 101, 100, 102, 78, 77, 78, 79)).findings()).isEmpty();
    }

    @Test
    void aFallByAThirdIsASplitOnlyInACalmMarket() {
        assertThat(read(closes(150, 151, 150, 151, 100, 101, 100)).findings()).hasSize(1);
        assertThat(read(closes(150, 156, 145, 151, 100, 104, 100)).findings()).isEmpty();
    }

    @Test
    void everyColumnCanBeMadeASeries() {
        assertThat(Market.read(folder, "date,Open,Close\n>{yyyy-MM-dd},{ao},{a}", "column", "all")
                        .series())
                .extracting(InputSeries::name)
                .containsExactly("Open", "Close");
    }

    @Test
    void aLongGapIsDated() {
        assertThat(read(closes(10, 11, 10, 11, 10) + "2021-03-01,11\n").findings())
                .extracting(Finding::text)
                .containsExactly("2021-03-01: the return since 2021-01-08 spans 36 periods, and counts at that length");
    }

    @Test
    void mostlyZeroReturnsAreStillReturnsAndTheirLastRunIsStale() {
        Random random = new Random(3);
        StringBuilder text = new StringBuilder("thin,flat\n");
        for (int row = 0; row < 300; row++) {
            text.append(row == 239 || (row < 240 && row % 5 >= 3) ? 0.02 * random.nextGaussian() : 0)
                    .append(",0\n");
        }
        FileData data = Market.read(folder, text.toString());
        assertThat(data.series())
                .allMatch(input -> input.kind() == ValueKind.LOG_RETURN
                        && input.unit() == Unit.DECIMAL
                        && input.observations() == 300);
        assertThat(data.series().get(0).findings())
                .singleElement()
                .extracting(Finding::text)
                .asString()
                .startsWith("241: no change for 60 periods, to 300");
        assertThat(data.series().get(1).standardDeviation()).isZero();
    }

    @Test
    void aPegThatBreaksIsAPriceWithAStaleRun() {
        double[] prices = new double[50];
        for (int day = 0; day < prices.length; day++) {
            prices[day] = day < 40 ? 1.2 : 1.02 + 0.001 * (day % 3);
        }
        InputSeries input = read(closes(prices).replace("close", "EURCHF"));
        assertThat(input.kind()).isEqualTo(ValueKind.PRICE);
        assertThat(input.findings())
                .extracting(Finding::text)
                .containsExactly("2021-01-05: no change for 39 periods, to 2021-02-26");
    }

    @Test
    void weekendsThatRepeatFridayAreDroppedOnlyFromTheSeriesThatRepeat() {
        String text =
                "date,stock,coin\n2021-01-07,10,5\n2021-01-08,11,6\n2021-01-09,11,7\n2021-01-10,11,6\n2021-01-11,12,7\n";
        assertThat(Market.read(folder, text).series())
                .extracting(InputSeries::observations)
                .containsExactly(3, 5);
        assertThat(Market.read(folder, text, "weekends", "keep").series())
                .extracting(InputSeries::observations)
                .containsExactly(5, 5);
        assertThat(Market.read(folder, text, "weekends", "drop").series())
                .extracting(InputSeries::observations)
                .containsExactly(3, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "P1D, 5, 0, 24, 252",
        "P1D, 7, 0, 24, 365",
        "P7D, 7, 0, 24, 52",
        "P30D, 7, 0, 24, 12",
        "P91D, 7, 0, 24, 4",
        "PT1H, 7, 0, 24, 8760",
        "PT1H, 5, 0, 24, 6048",
        "PT1M, 5, 10, 11, 15120"
    })
    void theCalendarFollowsTheBarsAndDoesNotMoveAsTheyAreAppended(
            Duration step, int daysAWeek, int opens, int closes, double periodsPerYear) {
        for (int bars = 400; bars < 403; bars++) {
            String text = Stream.iterate(LocalDateTime.of(2021, 1, 4, 0, 0), time -> time.plus(step))
                    .filter(time -> time.getDayOfWeek().getValue() <= daysAWeek
                            && time.getHour() >= opens
                            && time.getHour() < closes)
                    .limit(bars)
                    .map(time -> time + "," + (100 + Math.floorMod(time.hashCode(), 1009) / 1000.0))
                    .collect(Collectors.joining("\n", "time,close\n", "\n"));
            assertThat(read(text).series().periodsPerYear()).isEqualTo(periodsPerYear);
        }
    }

    @Test
    void fromAndToIncludeTheWholeOfTheirPeriods() {
        InputSeries input = read("date,close\n>{yyyy-MM-dd},{a}", "from", "2021-01-29", "to", "2021-02");
        assertThat(input.first()).isEqualTo("2021-01-29");
        assertThat(input.last()).isEqualTo("2021-02-26");
    }

    @Test
    void simpleReturnsInPercentBecomeDecimalLogReturns() {
        ReturnSeries series = read("r\n10\n-100\n-50\n", "input", "simple-returns", "unit", "percent")
                .series();
        assertThat(series.returns().toArray())
                .containsExactly(new double[] {Math.log(1.1), Math.log(0.5)}, within(1e-15));
    }

    @Test
    void monthlyDatesAreSettledByTheirEvenSteps() {
        String text = "date,close\n01/10/2020,1\n01/11/2020,2\n01/12/2020,3\n01/01/2021,4\n01/02/2021,5\n";
        assertThat(read(text).first()).isEqualTo("2020-10-01");
        assertThat(read(text).series().periodsPerYear()).isEqualTo(12);
    }

    @Test
    void twoDigitYearsRunOnAcrossTheCentury() {
        InputSeries input = read("date,close\n31-Dec-45,1\n31-Dec-65,2\n31-Dec-85,3\n31-Dec-05,4\n");
        assertThat(input.first()).isEqualTo("1945-12-31");
        assertThat(input.last()).isEqualTo("2005-12-31");
    }

    @Test
    void anHourThatTheClocksRepeatIsKeptTwice() {
        InputSeries input = read(
                "time,close\n2021-10-31T01:00+02:00,1\n2021-10-31T02:00+02:00,2\n2021-10-31T02:00+01:00,3\n2021-10-31T03:00+01:00,4\n");
        assertThat(input.observations()).isEqualTo(4);
        assertThat(input.first()).isEqualTo("2021-10-30T23:00:00");
    }

    @Test
    void aZoneMovesEpochTimes() {
        assertThat(read("time,close\n1609770600,1\n1609770660,2\n", "time-zone", "America/New_York")
                        .first())
                .isEqualTo("2021-01-04T09:30:00");
    }

    @Test
    void thousandsAreToldFromDecimalsByTheWholeNumbersBesideThem() {
        assertThat(read("date;close\n2021-01-04;1.002\n2021-01-05;998\n")
                        .series()
                        .returns()
                        .get(0))
                .isEqualTo(Math.log(998 / 1002.0));
    }

    @Test
    void aLastLineThatWasCutOffIsLeftOut() {
        FileData data = Market.read(folder, "date,close,volume\n>{yyyy-MM-dd},{a},{v}\n2021-03-29,10");
        assertThat(data.series().get(0).last()).isEqualTo("2021-03-26");
        assertThat(data.findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("line 62");
    }
}
