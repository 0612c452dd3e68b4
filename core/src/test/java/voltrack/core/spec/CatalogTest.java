package voltrack.core.spec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    private static final Option SIZE = new Option("size", "3", "How many");
    private static final Family<Integer> BOX =
            new Family<>("box", "A box", List.of(SIZE), given -> given.integer(SIZE));
    private static final Catalog<Integer> CATALOG = new Catalog<>("thing", List.of(BOX));

    @Test
    void keepsTheTextAndAppliesDefaults() {
        assertThat(CATALOG.parse("box")).isEqualTo(new Named<>("box", 3));
        assertThat(CATALOG.parse("box:size=05")).isEqualTo(new Named<>("box:size=05", 5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            bx                | Did you mean 'box'?
            crate             | Choose from box.
            box:sise=2        | Did you mean 'size'?
            box:size          | needs a value
            box:size=two      | size must be a whole number, got 'two'
            box:size=1:size=2 | given twice
            """)
    void namesWhatIsWrong(String text, String message) {
        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> CATALOG.parse(text))
                .withMessageContaining(message);
    }

    @Test
    void aNameCannotBeTakenTwice() {
        assertThatExceptionOfType(UsageException.class).isThrownBy(() -> new Catalog<>("thing", List.of(BOX, BOX)));
    }
}
