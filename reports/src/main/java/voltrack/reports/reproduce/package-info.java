/** The papers' experiments as a table and a page. */
@NullMarked
package voltrack.reports.reproduce;

import org.jspecify.annotations.NullMarked;
