package voltrack.data.result;

import voltrack.core.spec.Internal;
import voltrack.core.spec.UsageException;

/** The input is a header and nothing else. To a caller that reads each day's new rows, that is just a quiet day. */
@Internal
public final class HeaderOnlyException extends UsageException {
    private static final long serialVersionUID = 1;

    public HeaderOnlyException(String message) {
        super(message);
    }
}
