/** Files that voltrack writes and later reads: how they are replaced, and how they are known as ours. Not API. */
@NullMarked
package voltrack.data.store;

import org.jspecify.annotations.NullMarked;
