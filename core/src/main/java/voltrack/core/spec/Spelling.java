package voltrack.core.spec;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Suggestions for a misspelt name. */
@Internal
public final class Spelling {
    private static final int MOST_LISTED = 20;

    private Spelling() {}

    /** A sentence that offers the closest of {@code known}, or else lists them. */
    public static String hint(String typed, Collection<String> known) {
        String closest = "";
        int least = Math.min(3, typed.length() / 3 + 1) + 1;
        for (String name : known) {
            int distance = distance(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
            if (distance < least) {
                least = distance;
                closest = name;
            }
        }
        if (!closest.isEmpty()) {
            return "Did you mean '" + closest + "'?";
        }
        if (known.isEmpty()) {
            return "There are none.";
        }
        return "Choose from " + Names.list(List.copyOf(known), MOST_LISTED) + ".";
    }

    /** Levenshtein's distance. */
    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replace = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
