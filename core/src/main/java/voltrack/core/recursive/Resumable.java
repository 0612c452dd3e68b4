package voltrack.core.recursive;

/** Running state that can be saved, and restored bit for bit into a fresh twin. */
public interface Resumable {
    /** Passes every changing field through {@code state} in a fixed order, as in {@code x = state.exchange(x)}. */
    void exchange(State state);
}
