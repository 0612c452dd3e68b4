package voltrack.backtest.walk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Joins the incidents of consecutive steps into runs. */
final class IncidentLog {
    private final List<Incident> incidents = new ArrayList<>();
    private final int[] latestOfKind = new int[Incident.Kind.values().length];

    IncidentLog() {
        Arrays.fill(latestOfKind, -1);
    }

    /** Steps must not decrease. */
    void add(Incident.Kind kind, int step, String reason) {
        int at = latestOfKind[kind.ordinal()];
        if (at >= 0 && incidents.get(at).last() >= step - 1) {
            Incident run = incidents.get(at);
            incidents.set(at, new Incident(kind, run.first(), step, run.reason()));
        } else {
            latestOfKind[kind.ordinal()] = incidents.size();
            incidents.add(new Incident(kind, step, step, reason));
        }
    }

    List<Incident> toList() {
        return List.copyOf(incidents);
    }
}
