package voltrack.core.spec;

import java.io.Serializable;

/**
 * Something that a user can set, declared once for the command line, the job file and the manifest.
 *
 * @param key its name in a job file, and after two hyphens on the command line
 * @param label what stands for its value in the help, such as {@code DATE}
 * @param description what it does, for the help
 */
public record Setting(String key, String label, String description) implements Serializable {
    /** Whether it takes several values, as a label such as {@code A,B} or {@code FILE...} shows. */
    public boolean isList() {
        return label.contains(",") || label.endsWith("...");
    }

    /** Whether its values are paths. */
    public boolean namesFiles() {
        return label.startsWith("FILE");
    }

    /** Its name on the command line, such as {@code --date-order}. */
    public String flag() {
        return "--" + key;
    }
}
