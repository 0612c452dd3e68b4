/** Simulated markets as tables and files. */
@NullMarked
package voltrack.reports.simulate;

import org.jspecify.annotations.NullMarked;
