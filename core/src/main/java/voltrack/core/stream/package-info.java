/** Recursive estimators by name, each fed one row at a time in constant memory. */
@Internal
@NullMarked
package voltrack.core.stream;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
