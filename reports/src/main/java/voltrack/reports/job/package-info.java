/** A nightly job: its file, and a run of it on this machine's threads or on a {@link voltrack.reports.job.Cluster}. */
@NullMarked
package voltrack.reports.job;

import org.jspecify.annotations.NullMarked;
