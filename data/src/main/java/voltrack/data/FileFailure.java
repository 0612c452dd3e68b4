package voltrack.data;

import java.io.Serializable;

/**
 * A file that could not be read.
 *
 * @param file the file
 * @param message the cause, which begins with the file's path
 */
public record FileFailure(InputFile file, String message) implements Serializable {}
