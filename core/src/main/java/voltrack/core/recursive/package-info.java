/**
 * The recursive estimators and bounds of two papers.
 *
 * <ul>
 *   <li>Bernardi, Lanconelli and Lauria (2025), Tracking Time Varying Parameters Via Online Simplified Maximum
 *       Likelihood.
 *   <li>Sharia: Recursive Parameter Estimation: Convergence.
 * </ul>
 *
 * <p>Records are immutable. Whatever observes data holds state, and belongs to one thread.
 */
@NullMarked
package voltrack.core.recursive;

import org.jspecify.annotations.NullMarked;
