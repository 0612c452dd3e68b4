package voltrack.core.spec;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * An option's values as they were typed, on the command line or in a job file. Each method throws a
 * {@link UsageException} that names the option if they are not of the sort that it asks for.
 *
 * @param key the option's name
 * @param texts its values
 */
@Internal
public record SettingValues(String key, List<String> texts) {
    public SettingValues {
        texts = List.copyOf(texts);
    }

    /** The only value. */
    public String text() {
        if (texts.size() != 1) {
            throw new UsageException(key + " takes one value, got " + texts.size());
        }
        return texts.get(0);
    }

    /** The values, with any that hold commas split there. */
    public List<String> items() {
        return texts.stream()
                .flatMap(text -> Arrays.stream(text.split(",")))
                .map(String::strip)
                .toList();
    }

    /** The only value, as a whole number. */
    public int whole() {
        return parse(text(), Integer::valueOf, "a whole number");
    }

    /** The only value, as a number. */
    public double number() {
        return parse(text(), Double::valueOf, "a number");
    }

    /** The only value, as a long whole number. */
    public long seed() {
        return parse(text(), Long::valueOf, "a whole number");
    }

    /** The {@link #items}, as whole numbers. */
    public List<Integer> wholes() {
        return items().stream()
                .map(item -> parse(item, Integer::valueOf, "whole numbers"))
                .toList();
    }

    /** The {@link #items}, as numbers. */
    public List<Double> numbers() {
        return items().stream()
                .map(item -> parse(item, Double::valueOf, "numbers"))
                .toList();
    }

    /** The only value, as {@code true} or {@code false}. */
    public boolean flag() {
        return choice(List.of(true, false));
    }

    /** The choice that the only value spells, in any case. */
    public <T> T choice(List<T> choices) {
        List<String> names = choices.stream()
                .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(text().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw mustBe(String.join(" or ", names), text());
        }
        return choices.get(index);
    }

    private <T> T parse(String text, Function<String, T> parser, String expected) {
        try {
            return parser.apply(text);
        } catch (NumberFormatException e) {
            throw mustBe(expected, text);
        }
    }

    private UsageException mustBe(String expected, String text) {
        return new UsageException(key + " must be " + expected + ", got '" + text + "'");
    }

    /** The only value, as a whole number of at least {@code least}. */
    public int atLeast(int least) {
        if (whole() < least) {
            throw new UsageException(key + " must be at least " + least + ", got " + whole());
        }
        return whole();
    }
}
