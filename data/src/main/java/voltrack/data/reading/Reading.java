package voltrack.data.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Names;
import voltrack.core.spec.Setting;
import voltrack.core.spec.UsageException;
import voltrack.data.result.Decision;
import voltrack.data.result.Finding;
import voltrack.data.result.HeaderOnlyException;

/** The options for one file, and the record of what has been settled and noticed while reading it. */
public final class Reading {
    public static final String STANDARD_INPUT = "-";

    private static final int LONGEST_QUOTE = 40;
    private static final int MOST_LISTED = 8;

    public final String path;
    public final String label;
    public final boolean oneOfMany;
    public final GivenOptions options;
    private final Map<Setting, Decision> decisions = new HashMap<>();
    private final List<Finding> findings = new ArrayList<>();
    private @Nullable Finding guess;

    /** For a file as {@code InputFile} describes it. */
    public Reading(String path, String label, boolean oneOfMany, GivenOptions options) {
        this.path = path;
        this.label = label;
        this.oneOfMany = oneOfMany;
        this.options = options;
    }

    @Nullable
    public String given(ReadSetting option) {
        return options.get(option);
    }

    public int givenCount(ReadSetting option, int otherwise) {
        String count = given(option);
        return count == null ? otherwise : Integer.parseInt(count);
    }

    /** Records a decision. Where the option was given, that is the reason. */
    public void decide(ReadSetting option, String choice, String reason) {
        decisions.put(
                option.setting(), new Decision(option.setting(), choice, given(option) == null ? reason : "as given"));
    }

    /** Records rows or cells that were left out. */
    public void dropped(Finding.Weight weight, String message) {
        findings.add(new Finding(Finding.Kind.DROPPED, weight, "", message));
    }

    /** Records a reading that could have gone another way. All of a file's make one finding. */
    public void guess(Finding.Weight weight, String message) {
        guess = guess == null
                ? new Finding(Finding.Kind.GUESS, weight, "", message)
                : new Finding(
                        Finding.Kind.GUESS,
                        Collections.max(List.of(weight, guess.weight())),
                        "",
                        guess.message() + ". Also, " + message);
    }

    /** Drops the findings on rows, which are about to be read again; and the guesses too if they are to be made again. */
    public void forget(boolean guesses) {
        findings.clear();
        guess = guesses ? null : guess;
    }

    public Optional<Decision> decision(Setting option) {
        return Optional.ofNullable(decisions.get(option));
    }

    public List<Finding> findings() {
        return Stream.concat(Stream.ofNullable(guess), findings.stream()).toList();
    }

    /** A file's text made safe and short enough for a message. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < Math.min(text.length(), LONGEST_QUOTE); i++) {
            quoted.append(Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i));
        }
        return quoted.append(text.length() > LONGEST_QUOTE ? "...'" : "'").toString();
    }

    /** The first few of some names, for a message. */
    public static String list(List<String> names) {
        return Names.list(names.stream().map(Reading::quote).toList(), MOST_LISTED);
    }

    /** What messages call the file at a path. */
    public static String title(String path) {
        return path.equals(STANDARD_INPUT) ? "standard input" : path;
    }

    /** The same failure, with the file's name before its message. */
    public UsageException failure(Exception cause) {
        String message =
                title(path) + ": " + (cause instanceof IOException ? "cannot be read: " : "") + cause.getMessage();
        return cause instanceof HeaderOnlyException
                ? new HeaderOnlyException(message)
                : new UsageException(message, cause);
    }
}
