package voltrack.core.spec;

import java.util.List;
import java.util.regex.Pattern;

/** Users' names in messages. */
@Internal
public final class Names {
    private static final int USUAL_MOST = 10;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private Names() {}

    /** Keeps a name from a file from driving the terminal. */
    public static String plain(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    /** The first ten, and a count of the rest. */
    public static String list(List<String> names) {
        return list(names, USUAL_MOST);
    }

    /** The first {@code most}, and a count of the rest. */
    public static String list(List<String> names, int most) {
        return names.size() <= most
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, most)) + " and " + (names.size() - most) + " more";
    }
}
