package voltrack.core.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.api.Test;

class ReturnsTest {
    @Test
    void aSliceCannotReachItsFuture() {
        Returns past = Returns.of(1, 2, 3, 4).withRealizedVariance(5, 6, 7, 8).slice(1, 3);

        assertThat(past.toArray()).containsExactly(2, 3);
        assertThat(past.realizedVariance(1)).isEqualTo(7);
        assertThat(past.meanSquare()).isEqualTo(6.5);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> past.get(2));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> past.realizedVariance(2));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> past.slice(0, 3));
    }

    @Test
    void refusesWhatIsNotFinite() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Returns.of(0, Double.NaN))
                .withMessageContaining("index 1");
    }
}
