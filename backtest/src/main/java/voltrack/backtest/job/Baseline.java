package voltrack.backtest.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import voltrack.data.store.StoredFormat;

/**
 * What a published run leaves for the next one to compare with.
 *
 * @param settings the text of each setting that bears on results
 * @param series the latest snapshot of each series, by name
 * @param absent those of them that the run did not score, and whose snapshots are therefore older
 */
public record Baseline(Map<String, String> settings, Map<String, Snapshot> series, Set<String> absent) {
    private static final StoredFormat FORMAT = new StoredFormat("voltrack", 1, Integer.BYTES);

    /** Before the first run. */
    public static final Baseline NONE = new Baseline(Map.of(), Map.of(), Set.of());

    public Baseline {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        series = Collections.unmodifiableMap(new LinkedHashMap<>(series));
        absent = Set.copyOf(absent);
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws IOException if the file is missing, damaged or in another format
     */
    public static Baseline read(Path file) throws IOException {
        Map<String, String> settings = new LinkedHashMap<>();
        Map<String, Snapshot> series = new LinkedHashMap<>();
        Set<String> absent = new LinkedHashSet<>();
        return FORMAT.read(file, (in, version) -> {
            for (int count = in.readInt(); count > 0; count--) {
                settings.put(StoredFormat.readText(in), StoredFormat.readText(in));
            }
            for (int count = in.readInt(); count > 0; count--) {
                Snapshot snapshot = Snapshot.read(in);
                series.put(snapshot.name(), snapshot);
                if (in.readBoolean()) {
                    absent.add(snapshot.name());
                }
            }
            return new Baseline(settings, series, absent);
        });
    }

    /** Writes the file in one step. */
    public void write(Path file) throws IOException {
        FORMAT.write(file, false, out -> {
            out.writeInt(settings.size());
            for (Map.Entry<String, String> setting : settings.entrySet()) {
                StoredFormat.writeText(out, setting.getKey());
                StoredFormat.writeText(out, setting.getValue());
            }
            out.writeInt(series.size());
            for (Snapshot snapshot : series.values()) {
                snapshot.write(out);
                out.writeBoolean(absent.contains(snapshot.name()));
            }
        });
    }
}
