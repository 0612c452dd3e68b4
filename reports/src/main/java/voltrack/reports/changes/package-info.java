/** What changed between two runs of a job, and which of it calls for an alert. */
@NullMarked
package voltrack.reports.changes;

import org.jspecify.annotations.NullMarked;
