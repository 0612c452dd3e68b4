/** The tables of whole-sample fits. */
@Internal
@NullMarked
package voltrack.reports.fit;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
