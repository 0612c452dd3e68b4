package voltrack.data.result;

import voltrack.core.spec.Internal;

/** What a research database leaves unsaid in its files, since its users know it. */
@Internal
public enum Convention {
    NONE(""),
    /** Simple returns in percent. */
    FRENCH("Kenneth French's library"),
    /** Simple returns, with codes for missing ones. A negative price is the midpoint of the bid and the ask. */
    CRSP("CRSP");

    /** Whose it is, for a message. */
    public final String source;

    Convention(String source) {
        this.source = source;
    }
}
