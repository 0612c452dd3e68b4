package voltrack.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.core.spec.UsageException;
import voltrack.data.result.ValueKind;

/** Seeded changes to valid files. {@code -Dmutations=N} runs more of them. */
class MutationTest {
    private static final int RUNS = Integer.getInteger("mutations", 250);
    private static final List<String> SHAPES = List.of(
            "Date¦Open¦High¦Low¦Close¦Adj Close¦Volume\n>{D}¦{bo#}¦{bh#}¦{bl#}¦{b#}¦{a#}¦{v}",
            "Date¦AAA¦BBB\n>{D}¦{a#}¦{b#}",
            "Date¦AAA¦BBB\n>{D}¦{ra#}¦{rb#}",
            "Date¦AAA¦BBB\n>{D}¦{pa#}¦{pb#}",
            "Date¦Ticker¦Close¦Volume\n>{D}¦AAA¦{a#}¦{v}¶{D}¦BBB¦{b#}¦{v}");
    private static final List<String> DATES = List.of(
            "yyyy-MM-dd",
            "M/d/yyyy",
            "dd/MM/yyyy",
            "dd.MM.yy",
            "MM/dd/yy",
            "d-MMM-yy",
            "MMM d, yyyy",
            "yyyyMMdd",
            "epoch",
            "serial",
            "yyyy/MM/dd",
            "EEE d MMMM yyyy",
            "yyyy-MM-dd'T16:00:00-05:00'");
    private static final List<String> TITLES =
            List.of("", "Daily prices\n", "Report¦2021\nExported¦2021-04-01 10:00\n\n", "# a, b; c\n");
    private static final List<String> FOOTERS = List.of("", "\n\n", "Source: an exchange, 2021\n", "¦¦\n");
    private static final List<String> JUNK = List.of("x", "\"", " ?", "é", "--", "..", ":", "(");

    @TempDir
    Path folder;

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** One of the shapes as some spreadsheet might save it, with its rows and columns in any order. */
    private static String resaved(Random random) {
        String template = any(SHAPES, random)
                .replace("{D}", "{" + any(DATES, random) + "}")
                .replace("#", any(List.of("", "", " de", " us", " fr", " ch"), random));
        List<String> lines = new ArrayList<>(Market.render(template).lines().toList());
        lines.set(
                0,
                any(
                        List.of(
                                lines.get(0),
                                lines.get(0).toUpperCase(Locale.ROOT),
                                lines.get(0).replace(' ', '_')),
                        random));
        switch (random.nextInt(3)) {
            case 0 -> Collections.reverse(lines.subList(1, lines.size()));
            case 1 -> Collections.shuffle(lines.subList(1, lines.size()), random);
            default -> lines.add(random.nextInt(lines.size()) + 1, "");
        }
        String separator = any(List.of(",", ";", "\t", "|", ", "), random);
        boolean quoteAll = random.nextInt(4) == 0;
        int rotation = random.nextBoolean() ? 0 : random.nextInt(3);
        String table = lines.stream()
                .map(line -> {
                    List<String> cells = new ArrayList<>(List.of(line.split("¦", -1)));
                    Collections.rotate(cells, rotation);
                    cells.replaceAll(
                            cell -> quoteAll || cell.contains(separator.strip().isEmpty() ? "\t" : separator.strip())
                                    ? '"' + cell + '"'
                                    : cell);
                    return String.join(separator, cells) + "\n";
                })
                .collect(Collectors.joining());
        return (any(List.of("", "\ufeff"), random) + any(TITLES, random) + table + any(FOOTERS, random))
                .replace("¦", separator)
                .replace("\n", any(List.of("\n", "\r\n"), random));
    }

    private List<InputSeries> read(String text) throws IOException {
        return Dataset.read(Files.writeString(folder.resolve("file.csv"), text)).inputs().stream()
                .sorted(Comparator.comparing(InputSeries::name))
                .toList();
    }

    private static void assertRight(List<InputSeries> read, String text) {
        assertThat(read).as(text).hasSize(text.contains("BBB") ? 2 : 1);
        for (int i = 0; i < read.size(); i++) {
            InputSeries input = read.get(i);
            assertThat(input.series().returns().toArray())
                    .as(text)
                    .containsExactly(Market.returns(i, input.kind() == ValueKind.PRICE ? 1 : 0), within(1e-14));
            assertThat(input.first() + input.last()).as(text).isEqualTo("2021-01-042021-03-26");
        }
    }

    @Test
    void aResavedFileIsReadRight() throws IOException {
        for (int seed = 0; seed < RUNS; seed++) {
            String text = resaved(new Random(seed * 1_000_003L));
            try {
                assertRight(read(text), text);
            } catch (UsageException e) {
                throw new AssertionError(e.getMessage() + "\n" + text, e);
            }
        }
    }

    @Test
    void junkInARowGivesTheRightReadingOrAnErrorOrAFinding() throws IOException {
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(seed * 1_000_003L);
            String clean = resaved(random);
            int at = clean.length() / 8 + random.nextInt(clean.length() * 7 / 8);
            if (clean.substring(at - 5, Math.min(at + 5, clean.length())).matches("(?s).*(AA|BB).*")) {
                continue; // that would be another ticker, and a valid file
            }
            String text = clean.substring(0, at) + any(JUNK, random) + clean.substring(at);
            try {
                List<InputSeries> read = read(text);
                boolean lossReported = read.stream().anyMatch(input -> input.observations() < Market.DAYS)
                        && !InputFile.of(folder.resolve("file.csv"))
                                .read(ReadOptions.DEFAULTS)
                                .findings()
                                .isEmpty();
                if (!lossReported) {
                    assertRight(
                            read,
                            "at line " + clean.substring(0, at).lines().count() + ": "
                                    + text.substring(at - 20, Math.min(text.length(), at + 20)) + "\n" + text);
                }
            } catch (UsageException e) {
                assertThat(e).as(text).hasMessageContaining("file.csv: ");
            }
        }
    }

    @Test
    void anyDamageGivesAReadingOrAnError() throws IOException {
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(seed * 1_000_003L);
            StringBuilder text = new StringBuilder(resaved(random));
            text.setLength(1 + random.nextInt(random.nextBoolean() ? 200 : text.length()));
            for (int change = random.nextInt(12); change > 0; change--) {
                text.setCharAt(
                        random.nextInt(text.length()), "0123456789,;\t\n\" -./:eE%()A".charAt(random.nextInt(26)));
            }
            try {
                assertThat(read(text.toString()))
                        .allMatch(input -> input.series().size() <= input.observations());
            } catch (UsageException e) {
                assertThat(e).hasMessageContaining("file.csv: ");
            }
        }
    }
}
