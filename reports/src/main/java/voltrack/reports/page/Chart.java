package voltrack.reports.page;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;

/** A chart that zooms, with a tooltip and a legend. Later traces are drawn over earlier ones. */
public final class Chart implements Block {
    private static final int DEFAULT_POINTS = 6000;

    record Frame(String title, @Nullable Resolution time, Axis x, Axis y) {}

    final Frame frame;
    final String note;
    final List<Trace> traces;
    private final int points;

    private Chart(Frame frame, String note, List<Trace> traces, int points) {
        this.frame = frame;
        this.note = note;
        this.traces = traces;
        this.points = points;
    }

    /** An empty chart of {@code y} against {@code x}. */
    public static Chart of(String title, Axis x, Axis y) {
        return new Chart(new Frame(title, null, x, y), "", List.of(), DEFAULT_POINTS);
    }

    /** An empty chart over stamps from {@link Trace#times}. It zooms with the section's other time charts. */
    public static Chart overTime(String title, Resolution resolution, Axis y) {
        return new Chart(new Frame(title, resolution, Axis.of(""), y), "", List.of(), DEFAULT_POINTS);
    }

    /** This chart with one more trace. */
    public Chart with(Trace trace) {
        List<Trace> more = new ArrayList<>(traces);
        more.add(trace);
        return new Chart(frame, note, more, points);
    }

    /** This chart with a sentence on how to read it. */
    public Chart note(String note) {
        return new Chart(frame, note, traces, points);
    }

    /** This chart with each line cut to about so many points (6,000 unless told), its extremes among them. */
    public Chart thinnedTo(int points) {
        if (points < 2) {
            throw new IllegalArgumentException("points must be at least 2, got " + points);
        }
        return new Chart(frame, note, traces, points);
    }

    /** The trace's own colour, or the next that the palette has for a new name. */
    String colour(Trace trace) {
        if (trace.ink != null) {
            return trace.ink.hex;
        }
        List<String> names = traces.stream()
                .filter(other -> other.ink == null)
                .map(other -> other.name)
                .distinct()
                .toList();
        return Ink.nth(names.indexOf(trace.name)).hex;
    }

    /** A line keeps its points beside the dots of the same name, so that a breach is seen on the right side of it. */
    private double[] dotsOf(String name) {
        for (Trace trace : traces) {
            if (trace.shape.kind() == Trace.Kind.POINTS && trace.name.equals(name)) {
                return trace.shape.x();
            }
        }
        return new double[0];
    }

    /** Adds a trace's numbers to {@code digits}, and tells the page's script where they are. */
    String pack(Trace trace, Digits digits) {
        Trace.Shape shape = trace.shape.kind() == Trace.Kind.POINTS
                ? trace.shape
                : Thinning.thin(trace.shape, points, dotsOf(trace.name));
        Resolution time = frame.time();
        String x = time == null
                ? digits.positions(shape.x(), frame.x().isLog())
                : digits.stamps(
                        shape.x(), time == Resolution.DAY || time == Resolution.MONTH ? Timeline.MILLIS_PER_DAY : 1);
        return x + " " + digits.values(shape.y(), frame.y().isLog());
    }
}
