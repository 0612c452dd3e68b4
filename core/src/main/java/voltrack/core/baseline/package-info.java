/** Baselines that average or regress on recent squared returns or realized variances. */
@NullMarked
package voltrack.core.baseline;

import org.jspecify.annotations.NullMarked;
