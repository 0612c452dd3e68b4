/** Tables of results, written as CSV, JSON or aligned text. */
@NullMarked
package voltrack.reports.table;

import org.jspecify.annotations.NullMarked;
