/** The tables, sentences and page of {@code size}. */
@Internal
@NullMarked
package voltrack.reports.size;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
