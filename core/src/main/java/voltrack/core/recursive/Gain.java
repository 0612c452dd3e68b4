package voltrack.core.recursive;

/** The size of each step of a recursion: Bernardi's alpha, and Sharia's {@code a[t]}. */
@FunctionalInterface
public interface Gain {
    /** {@code 1 / t}, which makes scheme (3.1) the running mean. */
    Gain HARMONIC = t -> 1.0 / t;

    /** The gain of step {@code t}, counted from 1. */
    double at(long t);

    /** The same alpha at every step, which follows a parameter that moves. */
    static Gain constant(LearningRate rate) {
        return t -> rate.alpha();
    }

    /** {@code 1 / t} until that falls to alpha, and then alpha. The starting value has no weight. */
    static Gain settlingAt(LearningRate rate) {
        return t -> Math.max(1.0 / t, rate.alpha());
    }
}
