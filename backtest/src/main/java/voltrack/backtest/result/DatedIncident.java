package voltrack.backtest.result;

import java.io.Serializable;
import voltrack.backtest.walk.Incident;

/**
 * An {@link Incident} with its dates.
 *
 * @param series the series' name
 * @param model the model as it was typed
 * @param kind what happened
 * @param firstOrigin the origin of the first forecast affected
 * @param lastOrigin the origin of the last
 * @param forecasts how many were affected
 * @param reason the cause at the first
 */
public record DatedIncident(
        String series,
        String model,
        Incident.Kind kind,
        String firstOrigin,
        String lastOrigin,
        int forecasts,
        String reason)
        implements Serializable {}
