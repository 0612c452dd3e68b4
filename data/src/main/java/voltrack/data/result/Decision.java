package voltrack.data.result;

import java.io.Serializable;
import voltrack.core.spec.Setting;

/**
 * One thing that the reader settled about a file.
 *
 * @param option the option that overrides it
 * @param choice what was settled, such as {@code prices}
 * @param reason the evidence for it
 */
public record Decision(Setting option, String choice, String reason) implements Serializable {
    /** The decision in one line, such as {@code --input prices: every value is positive}. */
    public String text() {
        return option.flag() + " " + choice + ": " + reason;
    }
}
