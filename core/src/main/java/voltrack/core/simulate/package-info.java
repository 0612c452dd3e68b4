/** Seeded returns whose true variance and correlation are known. */
@NullMarked
package voltrack.core.simulate;

import org.jspecify.annotations.NullMarked;
