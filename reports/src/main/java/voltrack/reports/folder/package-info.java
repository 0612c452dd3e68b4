/** Writing a set of results into a folder that may hold other people's files, and earlier results. */
@NullMarked
package voltrack.reports.folder;

import org.jspecify.annotations.NullMarked;
