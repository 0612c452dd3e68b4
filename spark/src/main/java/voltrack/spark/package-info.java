/** Runs a job file on Apache Spark. */
@NullMarked
package voltrack.spark;

import org.jspecify.annotations.NullMarked;
