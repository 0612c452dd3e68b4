/** The columns of results, each declared once for CSV, JSON, the terminal and the report. */
@Internal
@NullMarked
package voltrack.reports.columns;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
