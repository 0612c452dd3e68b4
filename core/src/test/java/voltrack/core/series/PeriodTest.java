package voltrack.core.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodTest {
    private static Period last(List<LocalDateTime> times, int index) {
        Timeline line = Timeline.ofUnsafe(
                Timeline.Resolution.TIME,
                times.stream()
                        .mapToLong(time -> time.toInstant(ZoneOffset.UTC).toEpochMilli())
                        .toArray());
        return new Period.Cursor(new ReturnSeries("s", line, Returns.of(new double[times.size()]), 252).returns())
                .at(index);
    }

    @ParameterizedTest
    @CsvSource({"P1D, 5, 0, 24", "P1D, 7, 0, 24", "P7D, 7, 0, 24", "PT1H, 5, 9, 16"})
    void aRegularCalendarIsProjectedExactly(Duration step, int daysAWeek, int opens, int closes) {
        List<LocalDateTime> times = Stream.iterate(LocalDateTime.of(2021, 1, 4, 0, 0), time -> time.plus(step))
                .filter(time -> time.getDayOfWeek().getValue() <= daysAWeek
                        && time.getHour() >= opens
                        && time.getHour() < closes)
                .limit(300)
                .toList();
        for (int ahead = 0; ahead < 100; ahead++) {
            assertThat(Timeline.dateTimeOf(last(times, 150).stampAhead(ahead))).isEqualTo(times.get(150 + ahead));
        }
    }

    @Test
    void aComingClosureIsNotGivenAway() {
        List<LocalDateTime> times = IntStream.range(0, 60)
                .mapToObj(t -> LocalDateTime.of(2021, 1, 1, 0, 0).plusDays(t < 40 ? t : t + 9))
                .toList();
        assertThat(Timeline.dateTimeOf(last(times, 39).stampAhead(1)))
                .isEqualTo(times.get(39).plusDays(1));
    }

    @Test
    void barsAndColumnsFollowTheirReturnsThroughSlicesAndStalePeriods() {
        float[] bars = new float[20];
        bars[19] = 700;
        Returns returns = Returns.of(0.1, 0, 0.2, 0.3)
                .withBars(bars)
                .withColumn("vix", 1, 2, 3, 4)
                .spanning(new float[] {1, 0, 1, 4});
        ReturnSeries series = new ReturnSeries("s", Timeline.ofRows(4), returns, 252)
                .observed()
                .slice(1, 3);
        Period period = new Period.Cursor(series.returns()).at(1);
        assertThat(List.of(
                        period.logReturn(),
                        period.length(),
                        period.volume(),
                        period.column("vix"),
                        period.column("other")))
                .containsExactly(0.15, 4.0, 700.0, 4.0, Double.NaN);
        assertThat(period.stamp()).isEqualTo(4);
    }
}
