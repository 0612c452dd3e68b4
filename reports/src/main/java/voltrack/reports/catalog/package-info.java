/** The table of what can be named on the command line. */
@NullMarked
package voltrack.reports.catalog;

import org.jspecify.annotations.NullMarked;
