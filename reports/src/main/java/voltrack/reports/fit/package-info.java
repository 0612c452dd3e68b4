/** The tables of whole-sample fits. */
@NullMarked
package voltrack.reports.fit;

import org.jspecify.annotations.NullMarked;
