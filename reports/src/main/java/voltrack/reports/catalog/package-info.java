/** The table of what can be named on the command line. */
@Internal
@NullMarked
package voltrack.reports.catalog;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
