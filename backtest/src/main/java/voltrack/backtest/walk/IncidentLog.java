package voltrack.backtest.walk;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Joins the incidents of consecutive steps into runs. */
final class IncidentLog {
    private final List<Incident> incidents = new ArrayList<>();
    private final Map<Incident.Kind, Integer> latestOfKind = new EnumMap<>(Incident.Kind.class);

    /** Steps must not decrease. */
    void add(Incident.Kind kind, int step, String reason) {
        Integer at = latestOfKind.get(kind);
        if (at != null && incidents.get(at).last() >= step - 1) {
            Incident run = incidents.get(at);
            incidents.set(at, new Incident(kind, run.first(), step, run.reason()));
        } else {
            latestOfKind.put(kind, incidents.size());
            incidents.add(new Incident(kind, step, step, reason));
        }
    }

    List<Incident> toList() {
        return List.copyOf(incidents);
    }
}
