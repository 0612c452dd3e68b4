package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.series.ReturnSeries;
import voltrack.data.result.Finding;

/** Splits and the like: from the bar, from the file's own columns, and from corrections. */
class CorporateActionsTest {
    @TempDir
    Path folder;

    private final Stock tape = new Stock(1, 300);

    private InputSeries read(String text, String... options) {
        return Market.read(folder, text, options).series().get(0);
    }

    private void assertHasTheTrueReturns(InputSeries input) {
        assertThat(input.series().returns().toArray()).containsExactly(tape.returns(), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"1.5, 3-for-2", "2, 2-for-1", "2.5, 5-for-2", "4, 4-for-1", "20, 20-for-1", "0.1, 1-for-10"})
    void aRoundRatioOnAnOrdinaryDayIsAdjustedFromThatBarAlone(double ratio, String name) {
        String text = tape.bars(200, ratio, 1, 1);
        assertHasTheTrueReturns(read(text));
        InputSeries sameDay = read(Stock.head(text, 201));
        assertThat(sameDay.series().returns().get(199)).isCloseTo(tape.logReturn(200), within(1e-12));
        assertThat(sameDay.series().flags()).containsExactly("split");
        assertThat(sameDay.findings().get(0).text())
                .contains(tape.dates.get(200).toString(), name);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 6, 12, ''",
        "2, 1, 3, likely-split",
        "2, 4, 1, likely-split",
        "4, 8, 10, ''",
        "0.5, 1, 30, ''",
        "1.5, 2, 8, ''"
    })
    void aBusyOrWideDayIsNeverAdjusted(double ratio, double ranges, double turnovers, String flag) {
        ReturnSeries series = read(tape.bars(200, ratio, ranges, turnovers)).series();
        assertThat(series.returns().get(199)).isCloseTo(tape.logReturn(200) - Math.log(ratio), within(1e-12));
        assertThat(String.join("", series.flags())).isEqualTo(flag);
    }

    @Test
    void withNoVolumeOrAcrossAGapItIsOnlyFlagged() {
        String text = tape.bars(200, 4, 1, 1);
        assertThat(read(text.replaceAll("(?m),[^,]*$", "")).series().flags()).containsExactly("likely-split");
        assertThat(read(tape.without(text, 180, 200)).series().flags()).containsExactly("likely-split", "gap");
    }

    private double raw(int t) {
        return tape.close(t) / (t < 200 ? 1 : 1.3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"prev_close", "return", "Change %", "change", "splitFactor", "adj_factor", "cfacpr"})
    void theFilesOwnColumnBeatsTheRatioOfCloses(String header) {
        InputSeries input = read(tape.csv(
                "date,close," + header,
                t -> raw(t) + ","
                        + switch (header) {
                            case "prev_close" -> raw(t) / Math.exp(tape.logReturn(t));
                            case "return" -> Math.expm1(tape.logReturn(t));
                            case "Change %" -> 100 * Math.expm1(tape.logReturn(t));
                            case "change" -> -raw(t) * Math.expm1(-tape.logReturn(t));
                            case "splitFactor" -> t == 200 ? 1.3 : 1;
                            case "adj_factor" -> t < 200 ? 5 : 6.5;
                            default -> t < 200 ? 1.3 : 1;
                        }));
        assertHasTheTrueReturns(input);
        assertThat(input.findings())
                .extracting(Finding::time)
                .containsExactly(tape.dates.get(200).toString());
    }

    @Test
    void aColumnThatIsNotOfThesePricesOrIsAllowedForAlreadyChangesNothing() {
        assertHasTheTrueReturns(read(
                tape.csv("date,close,return", t -> tape.close(t) + "," + tape.logReturn((t + 1) % 300))));
        assertHasTheTrueReturns(
                read(tape.csv("date,close,Stock Splits", t -> tape.close(t) + "," + (t == 200 ? 4 : 0))));
    }

    @Test
    void crspsReturnIsReadRatherThanItsPrice() {
        InputSeries input = read(tape.csv(
                "DlyCalDt,PERMNO,DlyClose,DlyRet", t -> "10001," + raw(t) + "," + Math.expm1(tape.logReturn(t))));
        assertThat(input.column()).isEqualTo("DlyRet");
        assertThat(input.series().returns().get(200)).isCloseTo(tape.logReturn(200), within(1e-15));
    }

    private String corrections(String... rows) throws IOException {
        return Files.writeString(folder.resolve("fixes.csv"), "series,date,action\n" + String.join("\n", rows))
                .toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.3", "13:10", "13-for-10", "13/10"})
    void aCorrectionGivesTheRatio(String action) throws IOException {
        assertHasTheTrueReturns(read(
                tape.csv("date,close", this::raw),
                "corrections",
                corrections("FILE," + tape.dates.get(200) + "," + action)));
    }

    @Test
    void aCorrectionKeepsAMoveOrDropsAValue() throws IOException {
        ReturnSeries kept = read(
                        tape.bars(200, 2, 1, 1), "corrections", corrections("file," + tape.dates.get(200) + ",keep"))
                .series();
        assertThat(kept.returns().get(199)).isCloseTo(tape.logReturn(200) - Math.log(2), within(1e-12));
        assertThat(kept.flags()).isEmpty();

        String spiked = tape.csv("date,close", t -> tape.close(t) * (t == 200 ? 10 : 1));
        ReturnSeries dropped = read(spiked, "corrections", corrections("file," + tape.dates.get(200) + ",drop"))
                .series();
        assertThat(dropped.returns().get(199)).isEqualTo(Math.log(tape.close(201) / tape.close(199)));
        assertThat(dropped.flags()).containsExactly("dropped");
    }

    @Test
    void noCorrectionIsLostSilently() throws IOException {
        ReadOptions options = Market.options("corrections", corrections("file,2019-01-12,drop", "other,2019-01-14,2"));
        assertThat(Dataset.read(List.of(Market.write(folder, tape.closes())), options)
                        .warnings())
                .satisfiesExactly(
                        line -> assertThat(line).contains("2019-01-12", "line 2"),
                        line -> assertThat(line).contains("line 3", "'other'"));
        assertThatThrownBy(() -> Market.options("corrections", corrections("file,2019-01-14,halve")))
                .hasMessageContainingAll("fixes.csv", "line 2", "action");
    }

    @Test
    void anIdentifierJoinsARenamedTickerAndPartsAReusedOne() {
        String text = tape.csv(
                "date,PERMNO,TICKER,close",
                t -> "10001," + (t < 100 ? "OLD," : "NEW,") + tape.close(t)
                        + (t < 150 ? "" : "\n" + tape.dates.get(t) + ",20002,OLD," + 2 * tape.close(t)));
        assertThat(Market.read(folder, text).series())
                .extracting(InputSeries::name, InputSeries::observations)
                .containsExactly(tuple("OLD", 300), tuple("OLD-20002", 150));
    }

    @Test
    void oneIsinOnTwoExchangesIsTwoSeriesAndATickerOutlastsItsIsin() {
        String text = tape.csv(
                "date,isin,ticker,close",
                t -> (t < 100 ? "X1" : "X2") + ",AA," + tape.close(t) + "\n" + tape.dates.get(t) + ","
                        + (t < 100 ? "X1" : "X2") + ",AA.DE," + 2 * tape.close(t));
        assertThat(Market.read(folder, text).series())
                .extracting(InputSeries::name, InputSeries::observations)
                .containsExactly(tuple("AA", 300), tuple("AA.DE", 300));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ofTwoRowsForADateTheOneWithNearlyAllTheVolumeIsTheMarket(boolean oddLotFirst) {
        assertHasTheTrueReturns(read(tape.csv("date,close,volume", t -> {
            String market = tape.close(t) + ",1000000";
            String next = "\n" + tape.dates.get(t) + ",";
            return t != 50 ? market : oddLotFirst ? "90,40" + next + market : market + next + "90,40";
        })));
    }
}
