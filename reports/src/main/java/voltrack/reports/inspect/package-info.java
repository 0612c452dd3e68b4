/** What {@code inspect} shows about the files that were read. */
@Internal
@NullMarked
package voltrack.reports.inspect;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
