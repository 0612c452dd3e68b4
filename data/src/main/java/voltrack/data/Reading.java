package voltrack.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Names;

/** The options for one file, and the record of what has been settled and noticed while reading it. */
final class Reading {
    private static final int LONGEST_QUOTE = 40;
    private static final int MOST_LISTED = 8;

    final InputFile file;
    final ReadOptions options;
    private final Map<ReadOption, Decision> decisions = new EnumMap<>(ReadOption.class);
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable Finding guess;

    Reading(InputFile file, ReadOptions options) {
        this.file = file;
        this.options = options;
    }

    @Nullable
    String given(ReadOption option) {
        return options.values().get(option);
    }

    int givenCount(ReadOption option, int otherwise) {
        String count = given(option);
        return count == null ? otherwise : Integer.parseInt(count);
    }

    /** Records a decision. Where the option was given, that is the reason. */
    void decide(ReadOption option, String choice, String reason) {
        decisions.put(option, new Decision(option, choice, given(option) == null ? reason : "as given"));
    }

    /** Records rows or cells that were left out. */
    void dropped(Finding.Weight weight, String message) {
        findings.add(new Finding(Finding.Kind.DROPPED, weight, "", message));
    }

    /** Records a reading that could have gone another way. All of a file's make one finding. */
    void guess(Finding.Weight weight, String message) {
        guess = guess == null
                ? new Finding(Finding.Kind.GUESS, weight, "", message)
                : new Finding(
                        Finding.Kind.GUESS,
                        Collections.max(List.of(weight, guess.weight())),
                        "",
                        guess.message() + ". Also, " + message);
    }

    /** Drops the findings on rows, which are about to be read again; and the guesses too if they are to be made again. */
    void forget(boolean guesses) {
        findings.clear();
        guess = guesses ? null : guess;
    }

    List<Decision> decisions() {
        return List.copyOf(decisions.values());
    }

    List<Finding> findings() {
        return Stream.concat(Stream.ofNullable(guess), findings.stream()).toList();
    }

    /** A file's text made safe and short enough for a message. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < Math.min(text.length(), LONGEST_QUOTE); i++) {
            quoted.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
        }
        return quoted.append(text.length() > LONGEST_QUOTE ? "...'" : "'").toString();
    }

    /** The first few of some names, for a message. */
    static String list(List<String> names) {
        return Names.list(names.stream().map(Reading::quote).toList(), MOST_LISTED);
    }
}
