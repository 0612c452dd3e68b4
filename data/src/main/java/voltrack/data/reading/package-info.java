/** What every stage of reading shares: the options, the record of decisions and findings, and the limits. */
@Internal
@NullMarked
package voltrack.data.reading;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
