package voltrack.core.covariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;
import voltrack.core.spec.UsageException;
import voltrack.testing.Panels;

class PanelTest {
    private static final LocalDate MONDAY = LocalDate.of(2024, 1, 1);

    private static ReturnSeries ones(String name, List<LocalDate> dates, double periodsPerYear) {
        return new ReturnSeries(
                name, Timeline.ofDates(dates), Returns.of(Covariance.ones(dates.size())), periodsPerYear);
    }

    @Test
    void weekendsGoIntoMondayBesideAWeekdayMarket() {
        List<LocalDate> days = MONDAY.datesUntil(MONDAY.plusDays(10)).toList();
        ReturnSeries coin = ones("coin", days, 365);
        ReturnSeries stock = ones(
                "stock",
                days.stream()
                        .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0)
                        .toList(),
                252);
        Panel mixed = Panel.of(List.of(coin, stock));
        assertThat(mixed.times().label(5)).isEqualTo("2024-01-08");
        assertThat(mixed.synchronous(5, new int[] {0, 1})).containsExactly(3, 1);
        assertThat(mixed.periodsPerYear()).isEqualTo(252);

        Panel coins = Panel.of(List.of(coin, coin));
        assertThat(coins.rows()).isEqualTo(10);
        assertThat(coins.periodsPerYear()).isEqualTo(365);
    }

    @Test
    void assetsJoinAndLeaveByThePastAlone() {
        double[][] rows = Panels.factorReturns(200, 3, 1);
        Panels.close(rows, 1, 0, 50);
        Panels.close(rows, 2, 100, 200);
        Panel panel = Panel.of(Panels.series(rows));
        assertThat(panel.head(69).alive()).containsExactly(0, 2);
        assertThat(panel.head(70).alive()).containsExactly(0, 1, 2);
        assertThat(panel.head(129).alive()).containsExactly(0, 1, 2);
        assertThat(panel.head(130).alive()).containsExactly(0, 1);
    }

    @Test
    void aReturnAfterAGapSpansIt() {
        double[][] rows = Panels.factorReturns(10, 2, 1);
        Panels.close(rows, 1, 4, 6);
        Panel panel = Panel.of(Panels.series(rows));
        assertThat(List.of(panel.span(3, 1), panel.span(5, 1), panel.span(6, 1), panel.span(7, 1)))
                .containsExactly(1, 0, 3, 1);
        assertThat(panel.logReturn(6, 1)).isEqualTo(rows[6][1]);
        assertThat(panel.synchronous(6, 1)).isNaN();
    }

    @Test
    void aHeadHidesTheFuture() {
        Panel head = Panel.of(Panels.series(Panels.factorReturns(10, 2, 1))).head(5);
        assertThatThrownBy(() -> head.logReturn(5, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> head.head(6)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void datedAndUndatedSeriesAreRefused() {
        assertThatThrownBy(() -> Panel.of(List.of(ones("dated", List.of(MONDAY), 252), ReturnSeries.of("bare", 1))))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("dated", "bare", "no calendar in common");
    }
}
