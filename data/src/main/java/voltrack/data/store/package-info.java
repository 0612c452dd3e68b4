/** Files that voltrack writes and later reads: how they are replaced, and how they are known as ours. Not API. */
@Internal
@NullMarked
package voltrack.data.store;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
