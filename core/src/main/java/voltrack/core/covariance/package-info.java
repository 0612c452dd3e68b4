/**
 * Covariance forecasts for a {@link voltrack.core.covariance.Panel} of assets that list, delist and keep different
 * holidays. {@link voltrack.core.covariance.CovarianceModels} has the models by name.
 */
@NullMarked
package voltrack.core.covariance;

import org.jspecify.annotations.NullMarked;
