package voltrack.core.model;

/**
 * When a fitted model is refitted, and on which returns. Refit number {@code i}, from 0, sees the returns from
 * {@code start(i)}, inclusive, to {@code end(i)}, exclusive.
 *
 * @param window the number of returns before the first forecast
 * @param expanding whether later fits see all earlier returns, rather than the last {@code window}
 * @param refitEvery the number of periods between refits
 */
public record Schedule(int window, boolean expanding, int refitEvery) {
    public Schedule {
        if (window < 1) {
            throw new IllegalArgumentException("window must be at least 1, got " + window);
        }
        if (refitEvery < 1) {
            throw new IllegalArgumentException("refitEvery must be at least 1, got " + refitEvery);
        }
    }

    /** A refit in every period, on the last {@code window} returns. */
    public static Schedule rolling(int window) {
        return new Schedule(window, false, 1);
    }

    /** The number of refits on a series of {@code length} returns, up to the one that has seen them all. */
    public int refits(int length) {
        return length < window ? 0 : (length - window) / refitEvery + 1;
    }

    /** The index of the first return that a refit sees. */
    public int start(int refit) {
        return expanding ? 0 : refit * refitEvery;
    }

    /** The index after the last return that a refit sees. */
    public int end(int refit) {
        return window + refit * refitEvery;
    }
}
