package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.data.result.Finding;
import voltrack.data.result.Unit;
import voltrack.data.result.ValueKind;

/** Whether values are prices, returns or changes, and in what unit. */
class MeaningTest {
    @TempDir
    Path folder;

    private final Stock tape = new Stock(1, 300);

    private InputSeries read(String text, String... options) {
        return Market.read(folder, text, options).series().get(0);
    }

    private double rate(int t) {
        return tape.close(t) / 50;
    }

    private double[] changes(double scale) {
        return IntStream.range(1, 300)
                .mapToDouble(t -> scale * (rate(t) - rate(t - 1)))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 Mo",
                "10 Yr",
                "DE10Y",
                "DGS10",
                "T10Y2Y",
                "USGG10YR Index",
                "yield",
                "BAA_spread",
                "CreditSpread",
                "spread",
                "SOFR",
                "10-Year Treasury"
            })
    void aYieldOrASpreadIsModelledByItsChanges(String header) {
        InputSeries input = read(tape.csv("date," + header, this::rate));
        assertThat(input.kind()).isEqualTo(ValueKind.CHANGE);
        assertThat(input.series().isChange()).isTrue();
        assertThat(input.series().returns().toArray()).containsExactly(changes(1), within(1e-15));
    }

    @ParameterizedTest
    @CsvSource({
        "High Yield, 10",
        "10Y Note, 1",
        "3M, 0.2",
        "VIX3M, 0.2",
        "BP, 0.05",
        "EURUSD, 0.01",
        "Exchange Rate, 0.01",
        "EURUSD1M, 0.01"
    })
    void aHeaderAloneDoesNotMakeAPriceAYield(String header, double scale) {
        assertThat(read(tape.csv("date," + header, t -> scale * tape.close(t))).kind())
                .isEqualTo(ValueKind.PRICE);
    }

    @Test
    void aYieldWithPercentSignsKeepsItsUnit() {
        assertThat(read(tape.csv("date,2Y", t -> rate(t) + "%"))
                        .series()
                        .returns()
                        .toArray())
                .containsExactly(changes(1), within(1e-14));
    }

    @Test
    void aLevelThatCrossesZeroIsAChangeButAPriceThatIsNegativeForADayIsNot() {
        assertThat(read(tape.csv("date,X", t -> rate(t) - rate(150)))
                        .series()
                        .returns()
                        .toArray())
                .containsExactly(changes(1), within(1e-15));
        InputSeries oil = read(tape.csv("date,X", t -> t == 200 ? -37.63 : tape.close(t) / 5));
        assertThat(oil.kind()).isEqualTo(ValueKind.PRICE);
        assertThat(oil.series().flags()).containsExactly("non-positive");
    }

    @Test
    void moneyIsTakenAsItIsAndARunningTotalByItsChanges() {
        assertThat(read(tape.csv("date,P&L", t -> 1e6 * tape.logReturn(t)))
                        .series()
                        .returns()
                        .get(7))
                .isEqualTo(1e6 * tape.logReturn(7));
        assertThat(read(tape.csv("date,book", t -> 1e6 * tape.logReturn(t)), "input", "changes")
                        .series()
                        .returns()
                        .get(7))
                .isEqualTo(1e6 * tape.logReturn(7));
        assertThat(read(tape.csv("date,cumulative_pnl", t -> 1e6 * rate(t)))
                        .series()
                        .returns()
                        .toArray())
                .containsExactly(changes(1e6), within(1e-8));
    }

    @Test
    void pricesAndYieldsMayShareAFileAndAreOneLineOfWarning() {
        Dataset read = Dataset.read(Market.write(
                folder, tape.csv("date,SP500,2 Yr,10 Yr", t -> tape.close(t) + "," + rate(t) + "," + 2 * rate(t))));
        assertThat(read.inputs())
                .extracting(InputSeries::kind)
                .containsExactly(ValueKind.PRICE, ValueKind.CHANGE, ValueKind.CHANGE);
        assertThat(read.warnings()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"pct_change, 1", "Change %, 100", "total_return, 1", "simple return, 1", "MthRet, 1"})
    void someHeadersMeanSimpleReturns(String header, double scale) {
        FileData data = Market.read(folder, tape.csv("date," + header, t -> scale * Math.expm1(tape.logReturn(t))));
        assertThat(data.series().get(0).series().returns().slice(1, 300).toArray())
                .containsExactly(tape.returns(), within(1e-15));
        assertThat(data.doubts()).isEmpty();
    }

    @Test
    void soDoCrspsOtherColumns() {
        assertThat(read(tape.csv(
                                "date,gvkey,ret,vwretd",
                                t -> "001004," + tape.logReturn(t) + "," + tape.logReturn(299 - t)))
                        .kind())
                .isEqualTo(ValueKind.SIMPLE_RETURN);
    }

    @Test
    void aBareReturnIsAGuessAndALogReturnIsNot() {
        assertThat(Market.read(folder, tape.csv("date,return", tape::logReturn)).findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.GUESS);
        assertThat(Market.read(folder, tape.csv("date,log_return", tape::logReturn))
                        .doubts())
                .isEmpty();
        assertThat(Market.read(folder, tape.csv("date,return", tape::logReturn), "input", "log-returns")
                        .doubts())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mkt-RF", "return (%)"})
    void aHintOfPercentGivesWayToValuesThatArePlainlyDecimal(String header) {
        assertThat(read(tape.csv("date," + header, tape::logReturn)).unit()).isEqualTo(Unit.DECIMAL);
        assertThat(read(tape.csv("date," + header, t -> 100 * tape.logReturn(t)))
                        .unit())
                .isEqualTo(Unit.PERCENT);
    }

    @Test
    void unitsAreJudgedForEachColumn() {
        String onePercent = tape.csv(
                "date,a,b,c", t -> tape.logReturn(t) + "," + tape.logReturn(299 - t) + "," + 100 * tape.logReturn(t));
        assertThat(Market.read(folder, onePercent).series())
                .extracting(InputSeries::unit)
                .containsExactly(Unit.DECIMAL, Unit.DECIMAL, Unit.PERCENT);

        String oneDecimal = tape.csv(
                "date,a,b,c",
                t -> 100 * tape.logReturn(t) + "," + 100 * tape.logReturn(299 - t) + "," + tape.logReturn(t));
        assertThatThrownBy(() -> read(oneDecimal)).hasMessageContaining("--unit percent,c=decimal");
        assertThat(Market.read(folder, oneDecimal, "unit", "percent,c=decimal").series())
                .extracting(InputSeries::unit)
                .containsExactly(Unit.PERCENT, Unit.PERCENT, Unit.DECIMAL);
    }

    @Test
    void aRiskFreeReturnHasTheUnitOfTheReturnsBesideIt() {
        String text = tape.csv("date,Mkt-RF,RF", t -> 100 * tape.logReturn(t) + "," + (rate(t) - rate(150)) / 100);
        assertThat(Market.read(folder, text).series())
                .allMatch(input -> input.unit() == Unit.PERCENT && input.kind() == ValueKind.SIMPLE_RETURN);
    }

    @Test
    void aNamedReturnBesideALevelIsTheSeriesButBesideAReturnIsOneOfTwo() {
        assertThat(Market.read(folder, tape.csv("date,return,vix", t -> tape.logReturn(t) + "," + tape.close(t) / 5))
                        .series())
                .extracting(InputSeries::column)
                .containsExactly("return");
        assertThat(Market.read(
                                folder,
                                tape.csv(
                                        "date,return,benchmark",
                                        t -> tape.logReturn(t) + "," + tape.logReturn(299 - t)))
                        .series())
                .hasSize(2);
    }

    @Test
    void aPercentageAmongDecimalsIsFlagged() {
        InputSeries input = read(tape.csv("date,log_return", t -> t == 299 ? -0.62 : tape.logReturn(t)));
        assertThat(input.findings())
                .extracting(Finding::kind, Finding::time)
                .containsExactly(tuple(Finding.Kind.OUTLIER, "2020-02-28"));
    }

    @Test
    void aCodeForAMissingValueIsToldAndCanBeANumber() {
        String text = tape.csv("date,pnl", t -> t == 9 ? -999 : 1e5 * tape.logReturn(t));
        assertThat(Market.read(folder, text).findings())
                .anyMatch(finding -> finding.isSerious() && finding.message().contains("line 11 has -999"));
        assertThat(read(text, "missing", "none").series().returns().get(9)).isEqualTo(-999);
    }
}
