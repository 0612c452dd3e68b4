/** The table that {@code track} prints. */
@Internal
@NullMarked
package voltrack.reports.track;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
