package voltrack.core.recursive;

import voltrack.core.spec.Internal;

/** Running state that can be saved, and restored bit for bit into a fresh twin. */
@Internal
public interface Resumable {
    /** Passes every changing field through {@code state} in a fixed order, as in {@code x = state.exchange(x)}. */
    void exchange(State state);
}
