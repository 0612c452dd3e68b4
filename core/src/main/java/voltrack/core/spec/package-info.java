/** Things named by text of the form {@code name[:option=value]...}, such as {@code garch:dist=t}. */
@NullMarked
package voltrack.core.spec;

import org.jspecify.annotations.NullMarked;
