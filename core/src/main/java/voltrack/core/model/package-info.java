/**
 * What every volatility model implements, ours or yours.
 *
 * <p>A model is an immutable specification and may be shared between threads. The forecasters that it starts hold the
 * state, and each belongs to one thread.
 */
@NullMarked
package voltrack.core.model;

import org.jspecify.annotations.NullMarked;
