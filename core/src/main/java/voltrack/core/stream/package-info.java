/** Recursive estimators by name, each fed one row at a time in constant memory. */
@NullMarked
package voltrack.core.stream;

import org.jspecify.annotations.NullMarked;
