package voltrack.core.spec;

/**
 * One option of a {@link Family}.
 *
 * @param name the text before the equals sign
 * @param defaultValue the value used when it is not given; empty where there is none
 * @param description one line on its meaning and range
 */
public record Option(String name, String defaultValue, String description) {}
