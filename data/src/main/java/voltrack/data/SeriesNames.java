package voltrack.data;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Keeps series names unique across files. The first series of a name keeps it, and a later one becomes
 * {@code name@file}. Use one from one thread, in the order of the files, so that the names are repeatable.
 */
public final class SeriesNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<List<String>, String> reserved = new HashMap<>();

    /** Before any claim, sets a unique name aside for the series that a file calls {@code name}. */
    public void reserve(InputFile file, String name, String unique) {
        if (taken.add(unique)) {
            reserved.put(List.of(file.path(), name), unique);
        }
    }

    /** Reserves and returns a name for a series of {@code file}. */
    public String claim(InputFile file, String name) {
        String kept = reserved.remove(List.of(file.path(), name));
        if (kept != null) {
            return kept;
        }
        String unique = name;
        for (int attempt = 1; !taken.add(unique); attempt++) {
            unique = name + "@" + file.label() + (attempt == 1 ? "" : "-" + attempt);
        }
        return unique;
    }

    /** The same data, with any series renamed whose name was taken. */
    public FileData claim(FileData data) {
        List<InputSeries> series = data.series().stream()
                .map(one -> one.named(claim(data.file(), one.name())))
                .toList();
        return new FileData(data.file(), data.decisions(), data.findings(), series, data.unselected());
    }
}
