/** The entry point to the models: {@link voltrack.core.Models}. */
@NullMarked
package voltrack.core;

import org.jspecify.annotations.NullMarked;
