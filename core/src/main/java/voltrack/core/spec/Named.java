package voltrack.core.spec;

/**
 * A value with the text that names it in tables.
 *
 * @param name the text as it was typed
 * @param value what it stands for
 */
public record Named<T>(String name, T value) {}
