/** The second stage of reading: finds the header, columns, dates and numbers, and takes the rows into blocks. */
@Internal
@NullMarked
package voltrack.data.layout;

import org.jspecify.annotations.NullMarked;
import voltrack.core.spec.Internal;
