package voltrack.reports.job;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.engine.FileHash;
import voltrack.backtest.job.Program;
import voltrack.backtest.request.JobFile;
import voltrack.core.spec.UsageException;
import voltrack.reports.backtest.Terminal;
import voltrack.reports.folder.OutputFolder;
import voltrack.reports.table.Json;
import voltrack.reports.table.Table;

/**
 * {@code manifest.json}: all that is needed to repeat a run.
 *
 * @param job the job
 * @param run the run's name
 * @param started when it began
 * @param inputs the files of market data, in order
 * @param sideFiles the external forecasts and the weights
 */
record Manifest(Job job, String run, OffsetDateTime started, List<FileHash> inputs, List<FileHash> sideFiles) {
    static final String FILE = "manifest.json";
    private static final int FORMAT = 1;

    private static final Table<FileHash> HASHES =
            Table.<FileHash>of().with("path", FileHash::path).with("sha256", FileHash::sha256);

    void write(OutputFolder folder) throws IOException {
        Program program = Program.running();
        try (JsonGenerator json = Json.open(folder.writer(FILE))) {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            json.writeStringField("job", job.name);
            json.writeStringField("run", run);
            json.writeStringField("started", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(started));
            json.writeStringField("version", program.version());
            json.writeStringField("build", program.build());
            json.writeStringField("java", program.java());
            json.writeNumberField("seed", job.settings().seed());
            json.writeStringField("folder", job.file.folder());
            json.writeObjectFieldStart("settings");
            for (Map.Entry<String, List<String>> setting : job.materialValues().entrySet()) {
                json.writeFieldName(setting.getKey());
                json.writeArray(
                        setting.getValue().toArray(String[]::new),
                        0,
                        setting.getValue().size());
            }
            json.writeEndObject();
            Json.writeField(json, Job.INPUTS, HASHES, inputs);
            Json.writeField(json, "side_files", HASHES, sideFiles);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    /** What a repeat needs of the file, under its names there. Any may be missing. */
    public record Stored(
            int format,
            @Nullable String folder,
            @Nullable Map<String, List<String>> settings,
            @Nullable List<FileHash> inputs,
            @Nullable List<FileHash> side_files) {}

    /**
     * The job that repeats a run.
     *
     * @throws UsageException if the file is no manifest, or an input is not as it was
     */
    static JobFile read(Path file) throws IOException {
        Stored stored;
        try {
            stored = JSON.std.beanFrom(Stored.class, JobFile.text(file));
        } catch (JsonProcessingException e) {
            throw new UsageException(file + " is not a manifest: " + e.getOriginalMessage(), e);
        }
        if (stored == null
                || stored.format != FORMAT
                || stored.folder == null
                || stored.settings == null
                || stored.inputs == null
                || stored.side_files == null) {
            throw new UsageException(file + " is not a manifest in the format of this version");
        }
        if (Stream.concat(stored.inputs.stream(), stored.side_files.stream())
                        .anyMatch(hash -> hash == null || hash.path() == null)
                || stored.settings.values().stream()
                        .anyMatch(texts -> texts == null || texts.stream().anyMatch(Objects::isNull))) {
            throw new UsageException(file + " is not a manifest: it has an entry with no value");
        }
        List<String> changed = Stream.concat(stored.inputs.stream(), stored.side_files.stream())
                .filter(then -> !FileHash.of(then.path()).equals(then))
                .map(FileHash::path)
                .toList();
        if (!changed.isEmpty()) {
            throw new UsageException("the run cannot be repeated until these files are as they were then:\n"
                    + String.join("\n", Terminal.firstFew(changed, "")));
        }
        Map<String, List<String>> values = new LinkedHashMap<>(stored.settings);
        // Another name keeps the repeat from becoming the latest run of the job itself.
        values.put(Job.NAME, List.of("repeat"));
        values.put(Job.INPUTS, stored.inputs.stream().map(FileHash::path).toList());
        return new JobFile(file.toString(), stored.folder, values, Map.of());
    }
}
