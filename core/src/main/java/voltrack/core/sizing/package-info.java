/** The learning rate that a series calls for: from its drift and noise by Bernardi's Theorem 3.4, or by likelihood. */
@NullMarked
package voltrack.core.sizing;

import org.jspecify.annotations.NullMarked;
