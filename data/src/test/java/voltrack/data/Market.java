package voltrack.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Two seeded instruments, A and B, written into templates of files. In braces, {@code a} is A's close; {@code ao},
 * {@code ah} and {@code al} its open, high and low; {@code ra} and {@code pa} its log return as a decimal and in
 * percent; {@code sa} its simple return; {@code v} and {@code w} volumes; {@code n} the row number; and anything else a date pattern. A locale may follow.
 */
final class Market {
    static final int DAYS = 60;
    static final List<LocalDate> DATES = LocalDate.of(2021, 1, 4)
            .datesUntil(LocalDate.of(2022, 1, 1))
            .filter(date -> date.getDayOfWeek().getValue() < 6)
            .limit(DAYS)
            .toList();

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(reversed )?([^}]+?)(?: (de|fr|us|ch))?}");
    private static final double[][] CLOSES = {walk(1010, 1), walk(2500, 2)};

    private Market() {}

    private static double[] walk(double start, long seed) {
        Random random = new Random(seed);
        double[] closes = new double[DAYS + 1];
        closes[0] = start;
        for (int day = 1; day <= DAYS; day++) {
            closes[day] = cents(closes[day - 1] * Math.exp(0.012 * random.nextGaussian()));
        }
        return closes;
    }

    private static double cents(double price) {
        return Math.round(100 * price) / 100.0;
    }

    /** An instrument's log returns from a day on. */
    static double[] returns(int instrument, int fromDay) {
        return IntStream.range(fromDay, DAYS)
                .mapToDouble(day -> Math.log(CLOSES[instrument][day + 1] / CLOSES[instrument][day]))
                .toArray();
    }

    /** Repeats each line that starts with {@code >} for every day, or with {@code <}, newest first. */
    static String render(String template) {
        List<String> lines = new ArrayList<>();
        for (String line : template.lines().toList()) {
            if ((line.startsWith(">") || line.startsWith("<")) && line.contains("{")) {
                for (int row = 0; row < DAYS; row++) {
                    lines.add(fill(
                            line.substring(1).replace('¶', '\n'), line.startsWith(">") ? row : DAYS - 1 - row, row));
                }
            } else {
                lines.add(line);
            }
        }
        return String.join("\n", lines) + "\n";
    }

    private static String fill(String line, int day, int row) {
        return PLACEHOLDER
                .matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(2).equals("n")
                                ? "" + (row + 1)
                                : cell(found.group(2), found.group(3), found.group(1) == null ? day : DAYS - 1 - day)));
    }

    private static String cell(String name, String locale, int day) {
        double[] closes = CLOSES[name.contains("b") ? 1 : 0];
        double close = closes[day + 1];
        double open = cents(closes[day] * (1 + 0.001 * Math.sin(day)));
        LocalDate date = DATES.get(day);
        return switch (name) {
            case "a", "b" -> number(close, locale);
            case "ao", "bo" -> number(open, locale);
            case "ah", "bh" -> number(cents(1.004 * Math.max(open, close)), locale);
            case "al", "bl" -> number(cents(0.997 * Math.min(open, close)), locale);
            case "ra", "rb" -> number(Math.log(close / closes[day]), locale);
            case "sa", "sb" -> number(close / closes[day] - 1, locale);
            case "pa", "pb" -> number(100 * Math.log(close / closes[day]), locale);
            case "b/2" -> number(close / 2, locale);
            case "v" -> "" + (100_000 + day * 7_919_113 % 900_000);
            case "w" -> "" + (day % 2 * 300_000 + 100_000 + day);
            case "epoch" -> "" + date.toEpochDay() * 86_400;
            case "tokyo" -> "" + (date.toEpochDay() * 86_400 - 9 * 3600);
            case "serial" ->
                "" + (date.toEpochDay() - LocalDate.of(1899, 12, 30).toEpochDay());
            default -> DateTimeFormatter.ofPattern(name, Locale.ENGLISH).format(date);
        };
    }

    private static String number(double value, String locale) {
        String plain = BigDecimal.valueOf(value).toPlainString();
        if (locale == null) {
            return plain;
        }
        String marks =
                switch (locale) {
                    case "de" -> ".,";
                    case "fr" -> "\u202f,";
                    case "ch" -> "'.";
                    default -> ",.";
                };
        return plain.replace('.', '|')
                .replaceFirst("(\\d)(\\d{3}\\|)", "$1" + marks.charAt(0) + "$2")
                .replace('|', marks.charAt(1));
    }

    /** Writes a template as {@code file.csv}. */
    static Path write(Path folder, String template) {
        try {
            return Files.writeString(folder.resolve("file.csv"), render(template));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Options from keys and values in turn. */
    static ReadOptions options(String... words) {
        ReadOptions options = ReadOptions.DEFAULTS;
        for (int i = 0; i < words.length; i += 2) {
            options = options.with(ReadOption.withKey(words[i]).orElseThrow(), words[i + 1]);
        }
        return options;
    }

    static FileData read(Path folder, String template, String... options) {
        return InputFile.of(write(folder, template)).read(options(options));
    }
}
