/** The third stage of reading: settles whether values are prices, returns or changes, and in what unit. */
@Internal
@NullMarked
package voltrack.data.meaning;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
