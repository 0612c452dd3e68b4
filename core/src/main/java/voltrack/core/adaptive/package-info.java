/** The self-tuning tracker: a bank of variance trackers whose mix is learned as the returns arrive. */
@NullMarked
package voltrack.core.adaptive;

import org.jspecify.annotations.NullMarked;
