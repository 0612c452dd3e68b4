/** The papers' experiments as a table and a page. */
@Internal
@NullMarked
package voltrack.reports.reproduce;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
