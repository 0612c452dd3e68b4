/** What {@code inspect} shows about the files that were read. */
@NullMarked
package voltrack.reports.inspect;

import org.jspecify.annotations.NullMarked;
