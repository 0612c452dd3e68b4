/** The first stage of reading: from bytes to rows of cells. */
@Internal
@NullMarked
package voltrack.data.text;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
