/** The {@code voltrack} command: options in, one library call, tables out. */
@NullMarked
package voltrack.cli;

import org.jspecify.annotations.NullMarked;
