package voltrack.data.result;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import voltrack.core.spec.Names;

/**
 * A finding with what it is about. The terminal, the tables, the report and a job's alerts all take theirs from here.
 *
 * @param file the file's path
 * @param series the series' name; empty where the finding is on the file as a whole
 * @param finding what was seen
 */
public record Doubt(String file, String series, Finding finding) implements Serializable {
    private static final int MOST_IN_FULL = 3;

    /** The series or, where there is none, the file. */
    public String subject() {
        return series.isEmpty() ? file : series;
    }

    /** The doubt in one line. */
    public String text() {
        return subject() + (finding.time().isEmpty() ? ": " : ", ") + finding.text();
    }

    /** A few lines on the serious ones. Past three of a kind, the first stands for the others. */
    public static List<String> summary(List<Doubt> doubts) {
        Map<Finding.Kind, List<Doubt>> byKind = new EnumMap<>(Finding.Kind.class);
        for (Doubt doubt : doubts) {
            if (doubt.finding.isSerious()) {
                byKind.computeIfAbsent(doubt.finding.kind(), kind -> new ArrayList<>())
                        .add(doubt);
            }
        }
        List<String> lines = new ArrayList<>();
        byKind.forEach((kind, group) -> {
            if (group.size() <= MOST_IN_FULL) {
                group.forEach(doubt -> lines.add(Names.plain(doubt.text())));
            } else {
                List<String> subjects =
                        group.stream().skip(1).map(Doubt::subject).distinct().toList();
                lines.add(Names.plain(group.get(0).text() + " (more of the kind '" + kind.label() + "' in "
                        + Names.list(subjects, MOST_IN_FULL) + ": 'voltrack inspect' lists them)"));
            }
        });
        return lines;
    }
}
