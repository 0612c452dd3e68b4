/** The table that {@code track} prints. */
@NullMarked
package voltrack.reports.track;

import org.jspecify.annotations.NullMarked;
