/** What the reader tells of a file besides its returns: what the values were, what it decided and what it doubts. */
@NullMarked
package voltrack.data.result;

import org.jspecify.annotations.NullMarked;
