/** Simulated markets as tables and files. */
@Internal
@NullMarked
package voltrack.reports.simulate;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
