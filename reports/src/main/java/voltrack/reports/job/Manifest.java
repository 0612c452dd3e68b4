package voltrack.reports.job;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    private static final String SETTINGS = "settings";
    private static final String SIDE_FILES = "side_files";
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
            json.writeObjectFieldStart(SETTINGS);
            for (Map.Entry<String, List<String>> setting : job.materialValues().entrySet()) {
                json.writeFieldName(setting.getKey());
                json.writeArray(
                        setting.getValue().toArray(String[]::new),
                        0,
                        setting.getValue().size());
            }
            json.writeEndObject();
            Json.writeField(json, Job.INPUTS, HASHES, inputs);
            Json.writeField(json, SIDE_FILES, HASHES, sideFiles);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    /**
     * The job that repeats a run.
     *
     * @throws UsageException if the file is no manifest, or an input is not as it was
     */
    static JobFile read(Path file) throws IOException {
        Map<String, List<String>> fields = fields(file);
        if (!List.of(Integer.toString(FORMAT)).equals(fields.get("format")) || !fields.containsKey("folder")) {
            throw new UsageException(file + " is not a manifest in the format of this version");
        }
        List<String> changed = new ArrayList<>();
        for (String list : List.of(Job.INPUTS, SIDE_FILES)) {
            List<String> hashes = fields.getOrDefault(list + "/sha256", List.of());
            List<String> paths = fields.getOrDefault(list + "/path", List.of());
            for (int i = 0; i < paths.size(); i++) {
                if (i >= hashes.size() || !FileHash.of(paths.get(i)).sha256().equals(hashes.get(i))) {
                    changed.add(paths.get(i));
                }
            }
        }
        if (!changed.isEmpty()) {
            throw new UsageException("the run cannot be repeated until these files are as they were then:\n"
                    + String.join("\n", Terminal.firstFew(changed, "")));
        }
        Map<String, List<String>> values = new LinkedHashMap<>();
        fields.forEach((field, texts) -> {
            if (field.startsWith(SETTINGS + "/")) {
                values.put(field.substring(SETTINGS.length() + 1), texts);
            }
        });
        // Another name keeps the repeat from becoming the latest run of the job itself.
        values.put(Job.NAME, List.of("repeat"));
        values.put(Job.INPUTS, fields.getOrDefault(Job.INPUTS + "/path", List.of()));
        return new JobFile(file.toString(), fields.get("folder").get(0), values, Map.of());
    }

    /** Every value as text, under the names that lead to it: {@code inputs/path} has the path of each input. */
    private static Map<String, List<String>> fields(Path file) throws IOException {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        try (JsonParser json = new JsonFactory().createParser(JobFile.text(file))) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token.isScalarValue()) {
                    String pointer = json.getParsingContext().pathAsPointer().toString();
                    fields.computeIfAbsent(pointer.replaceAll("^/|/\\d+", ""), name -> new ArrayList<>())
                            .add(json.getText());
                }
            }
        } catch (JsonProcessingException e) {
            throw new UsageException(file + " is not a manifest: " + e.getOriginalMessage(), e);
        }
        return fields;
    }
}
