/** Shared between voltrack's own modules. Not API: it may change in any release. */
@Internal
@NullMarked
package voltrack.core.internal;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
