package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import voltrack.core.series.ReturnSeries;
import voltrack.data.result.Finding;

/** Gaps, suspensions, changes of frequency and closed days. */
class TimeHasLengthTest {
    @TempDir
    Path folder;

    private final Stock tape = new Stock(1, 300);

    private InputSeries read(String text, String... options) {
        return Market.read(folder, text, options).series().get(0);
    }

    @Test
    void aReturnAcrossALongGapIsBroughtToOnePeriod() {
        ReturnSeries series = read(tape.without(tape.closes(), 100, 124)).series();
        double move = Math.log(tape.close(124) / tape.close(99));
        assertThat(series.returns().periods(99)).isEqualTo(25);
        assertThat(series.returns().get(99)).isEqualTo(move / 5);
        assertThat(series.returns().whole(99)).isCloseTo(move, within(1e-16));
        assertThat(series.flags()).containsExactly("gap");
    }

    @Test
    void weekendsAndAWeekOfHolidaysStayAsTheyAre() {
        InputSeries input = read(tape.without(tape.closes(), 100, 106));
        assertThat(input.series().returns().get(99)).isEqualTo(Math.log(tape.close(106) / tape.close(99)));
        assertThat(input.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.005, 1", "0.06, 25"})
    void aGivenReturnSpansTheGapBeforeItOnlyIfItsSizeSaysSo(double move, double periods) {
        String text = tape.without(tape.csv("date,log_return", t -> t == 124 ? move : tape.logReturn(t)), 100, 124);
        assertThat(read(text).series().returns().periods(100)).isEqualTo(periods);
    }

    @ParameterizedTest
    @CsvSource({"21, 3780, 100", "21, 3780, 1000", "5, 3000, 1000"})
    void coarserHistoryCountsAtItsLength(int step, int coarseDays, int dailyDays) {
        Stock longer = new Stock(2, coarseDays + dailyDays);
        List<String> lines = longer.closes().lines().toList();
        String text = IntStream.range(0, lines.size())
                .filter(i -> i == 0 || i > coarseDays || (i - 1) % step == 0)
                .mapToObj(lines::get)
                .collect(Collectors.joining("\n"));
        ReturnSeries series = read(text).series();
        assertThat(series.periodsPerYear()).isEqualTo(252);
        // The sd of 180 normal returns has a standard error of 5%.
        assertThat(Math.sqrt(series.returns().slice(0, coarseDays / step).meanSquare()))
                .isCloseTo(Stock.SD, withinPercentage(15));
        assertThat(series.returns().periods(series.size() - 1)).isEqualTo(1);
    }

    @Test
    void aMarketThatNeverShutsHasNoHolidays() {
        String text = IntStream.range(0, 100)
                .filter(t -> t < 50 || t > 52)
                .mapToObj(t -> LocalDate.of(2020, 1, 1).plusDays(t) + "," + tape.close(t))
                .collect(Collectors.joining("\n", "date,close\n", "\n"));
        assertThat(read(text).series().returns().periods(49)).isEqualTo(4);
    }

    @Test
    void aSuspensionIsNoObservationAndTheReturnAfterItSpansIt() {
        ReturnSeries series = read(tape.csv("date,close", t -> tape.close(t <= 100 || t >= 200 ? t : 100)))
                .series();
        assertThat(series.size()).isEqualTo(299);
        assertThat(series.observed().size()).isEqualTo(299 - 94);
        assertThat(series.observed().returns().get(105)).isEqualTo(Math.log(tape.close(200) / tape.close(100)) / 10);
        assertThat(series.flags()).containsExactly("stale");
    }

    @Test
    void volumeTellsAHaltFromAnUnchangedPriceAtOnce() {
        IntFunction<String> flat = t -> tape.close(t <= 100 || t >= 120 ? t : 100) + ",";
        assertThat(read(tape.csv("date,close,volume", t -> flat.apply(t) + (t <= 100 || t >= 120 ? 500 + t : 0)))
                        .series()
                        .observed()
                        .size())
                .isEqualTo(299 - 19);
        assertThat(read(tape.csv("date,close,volume", t -> flat.apply(t) + (500 + t)))
                        .series()
                        .observed()
                        .size())
                .isEqualTo(299);
    }

    @Test
    void aFlatDayWithNoVolumeEveryWeekIsAClosedMarket() {
        InputSeries input = read(tape.csv(
                "date,close,volume", t -> tape.close(t % 5 == 4 ? t - 1 : t) + "," + (t % 5 == 4 ? 0 : 900 + t)));
        assertThat(input.observations()).isEqualTo(240);
        assertThat(input.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.CLOSED);
    }

    @Test
    void aLaterWeekendMoveDoesNotBringBackEarlierWeekends() {
        assertThat(read(tape.withFilledWeekends() + "2020-03-07,99\n")
                        .series()
                        .returns()
                        .toArray())
                .startsWith(tape.returns());
    }

    @Property(tries = 60, seed = "1")
    void laterRowsNeverChangeEarlierReturns(@ForAll long seed, @ForAll @IntRange(min = 60, max = 250) int rows)
            throws IOException {
        Random random = new Random(seed);
        Stock stock = new Stock(seed, 300);
        int gap = random.nextInt(20, 250);
        String text = stock.without(
                stock.bars(
                        random.nextInt(10, 300),
                        1 + random.nextInt(5),
                        random.nextDouble(1, 4),
                        random.nextDouble(1, 4)),
                gap,
                gap + random.nextInt(1, 30));
        Path own = Files.createTempDirectory("voltrack");
        try {
            double[] early = Market.read(own, Stock.head(text, rows))
                    .series()
                    .get(0)
                    .series()
                    .returns()
                    .toArray();
            assertThat(Market.read(own, text).series().get(0).series().returns().toArray())
                    .startsWith(early);
        } finally {
            Files.delete(own.resolve("file.csv"));
            Files.delete(own);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1969-12-01, 1",
        "1969-12-01, 1000",
        "1927-12-30, 1",
        "1971-03-01, 1",
        "1973-01-02, 1000",
        "2001-08-20, 1"
    })
    void epochTimesOfAnyLengthAreReadByTheirColumn(LocalDate first, long ticks) {
        String text = IntStream.range(0, 200)
                .mapToObj(t -> (first.toEpochDay() + t) * 86_400 * ticks + "," + tape.close(t))
                .collect(Collectors.joining("\n", "time,close\n", "\n"));
        assertThat(read(text))
                .extracting(InputSeries::first, InputSeries::last)
                .containsExactly(first.toString(), first.plusDays(199).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1899-12-30", "1960-01-01", "1970-01-01"})
    void aCountOfDaysHasTheOriginThatAvoidsWeekends(LocalDate origin) {
        String text = IntStream.range(0, 300)
                .mapToObj(t -> tape.dates.get(t).toEpochDay() - origin.toEpochDay() + "," + tape.close(t))
                .collect(Collectors.joining("\n", "date,close\n", "\n"));
        assertThat(read(text).last()).isEqualTo("2020-02-28");
    }

    @Test
    void oneHeadingMayCoverTheDateAndTheTime() {
        InputSeries input = read(
                "Date,Open,Close\n2021-01-04,09:00,10.5,11.5\n2021-01-04,09:01,11.5,12.5\n2021-01-04,09:02,12.5,12.25\n");
        assertThat(input.last()).isEqualTo("2021-01-04T09:02:00");
        assertThat(input.series().returns().get(1)).isEqualTo(Math.log(12.25 / 12.5));
    }

    @Test
    void aPriceThatIsCutOffIsLeftOutButALastLineNeedsNoEnd() throws IOException {
        assertThat(asWritten(tape.closes() + "2020-03-02,9").last()).isEqualTo("2020-02-28");
        assertThat(asWritten(tape.closes() + "2020-03-02,9\n").last()).isEqualTo("2020-03-02");
        assertThat(asWritten(tape.closes().strip()).series().returns().toArray())
                .containsExactly(tape.returns());
    }

    private InputSeries asWritten(String text) throws IOException {
        return Dataset.read(Files.writeString(folder.resolve("cut.csv"), text))
                .inputs()
                .get(0);
    }
}
