/** Immutable series of returns and the times at which they were seen. */
@NullMarked
package voltrack.core.series;

import org.jspecify.annotations.NullMarked;
