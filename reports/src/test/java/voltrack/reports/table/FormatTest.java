package voltrack.reports.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import voltrack.reports.page.Block;

class FormatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0",
                "0.00012344|0.0001234",
                "-1.23456e-7|-1.235e-7",
                "9999.7|10,000",
                "0.99996|1.000",
                "-123456.7|-123,500",
                "3e12|3.000e12",
                "NaN|''",
                "Infinity|∞"
            })
    void plainNumbersHaveFourDigits(double value, String text) {
        assertThat(Format.PLAIN.text(value)).isEqualTo(text);
    }

    @Test
    void significantDigitsAgreeWithBigDecimal() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            double value = random.nextGaussian()
                    * Math.pow(10, i % 2 == 0 ? random.nextInt(-200, 200) : random.nextInt(-9, 10));
            assertThat(new BigDecimal(Format.PLAIN.text(value).replace(",", "")))
                    .isEqualByComparingTo(new BigDecimal(value).round(new MathContext(4)));
        }
    }

    @Test
    void otherFormats() {
        assertThat(Format.percent(1).text(0.25349)).isEqualTo("25.3%");
        assertThat(Format.decimals(2).text(-0.001)).isEqualTo("0.00");
        assertThat(Format.decimals(2).text(-1234.567)).isEqualTo("-1,234.57");
        assertThat(Format.P_VALUE.text(0.0009)).isEqualTo("<0.001");
        assertThat(Format.P_VALUE.text(0.05)).isEqualTo("0.050");
        assertThat(Format.PLAIN.text(-135_630)).isEqualTo("-135,630");
    }

    @Test
    void commandsAreQuotedForAShell() {
        assertThat(Block.Code.command(List.of("voltrack", "a b.csv", "tracker:alpha=0.03", "it's", "$(x)", ""))
                        .text())
                .isEqualTo("voltrack 'a b.csv' tracker:alpha=0.03 'it'\\''s' '$(x)' ''");
    }
}
