/** Volatility models that take one recursive step per return and are never refitted. */
@NullMarked
package voltrack.core.tracker;

import org.jspecify.annotations.NullMarked;
