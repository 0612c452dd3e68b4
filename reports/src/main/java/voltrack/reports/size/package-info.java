/** The tables, sentences and page of {@code size}. */
@NullMarked
package voltrack.reports.size;

import org.jspecify.annotations.NullMarked;
