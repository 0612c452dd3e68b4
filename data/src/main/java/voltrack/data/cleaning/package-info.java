/** The last stage of reading: makes returns and proxies, allowing for closed days, splits and stale prices. */
@Internal
@NullMarked
package voltrack.data.cleaning;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
