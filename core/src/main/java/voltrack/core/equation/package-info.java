/** What it takes to state a variance equation or an error distribution of your own, for {@code Garch.of}. */
@NullMarked
package voltrack.core.equation;

import org.jspecify.annotations.NullMarked;
