package voltrack.core.spec;

/** A request or an input that cannot be used. The message is written for the person who made it. */
public class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** With a message that names the cause and, where there is one, the remedy. */
    public UsageException(String message) {
        super(message);
    }

    /** As above, keeping the underlying cause. */
    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }
}
