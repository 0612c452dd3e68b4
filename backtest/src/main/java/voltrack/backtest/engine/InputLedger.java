package voltrack.backtest.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import voltrack.backtest.job.Baseline;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.Internal;
import voltrack.core.spec.UsageException;
import voltrack.data.Dataset;
import voltrack.data.FileData;
import voltrack.data.FileFailure;
import voltrack.data.InputFile;
import voltrack.data.InputSeries;
import voltrack.data.ReadOptions;
import voltrack.data.SeriesNames;

/** Takes a run's files in order, names their series, and remembers all but their returns. Owned by one thread. */
@Internal
public final class InputLedger {
    final List<InputFile> files;
    final ReadOptions options;
    private final SeriesNames names = new SeriesNames();
    private final List<FileData> outlines = new ArrayList<>();
    private final List<FileFailure> failures;
    private final Map<InputFile, FileHash> hashes = new LinkedHashMap<>();
    private final Map<String, Baseline.Origin> origins;
    private long seriesCount;

    /** Before any file is read. A series keeps the name that it had {@code earlier}, whichever other files come or go. */
    public InputLedger(JobInputs inputs, ReadOptions options, Map<String, Baseline.Origin> earlier) {
        origins = new LinkedHashMap<>(earlier);
        Map<String, InputFile> known = new HashMap<>();
        earlier.values().forEach(origin -> known.put(origin.file().path(), origin.file()));
        files = inputs.files().stream()
                .map(file -> known.getOrDefault(file.path(), file))
                .toList();
        Set<InputFile> present = Set.copyOf(files);
        earlier.forEach((name, origin) -> {
            if (present.contains(origin.file())) {
                names.reserve(origin.file(), origin.name(), name);
            }
        });
        failures = new ArrayList<>(inputs.failures());
        this.options = options;
    }

    /** Returns the file's series under their final names; none if it failed. */
    List<ReturnSeries> accept(FileRead read) {
        hashes.put(read.file(), read.hash());
        if (read.data() == null) {
            failures.add(new FileFailure(read.file(), read.failure()));
            return List.of();
        }
        FileData named = names.claim(read.data());
        outlines.add(named.withoutReturns());
        for (int i = 0; i < named.series().size(); i++) {
            origins.put(
                    named.series().get(i).name(),
                    new Baseline.Origin(read.file(), read.data().series().get(i).name()));
        }
        seriesCount += named.series().size();
        return named.series().stream().map(InputSeries::series).toList();
    }

    /** The number of series in the run, if the files yet to come are like those so far. */
    int expectedSeries() {
        long expected = seriesCount * (files.size() - hashes.size() + outlines.size()) / Math.max(1, outlines.size());
        return (int) Math.min(Integer.MAX_VALUE, expected);
    }

    /** Where each name was last found. */
    public Map<String, Baseline.Origin> origins() {
        return origins;
    }

    /** The files so far, as they were read. */
    public List<FileHash> hashes() {
        return List.copyOf(hashes.values());
    }

    /**
     * The files so far, with empty series.
     *
     * @throws UsageException if none could be read, or a series that was asked for is in none
     */
    public Dataset outline() {
        return Dataset.of(outlines, failures, options);
    }

    /** Reads every series again, for the covariance models, which need them all at once. */
    public List<ReturnSeries> allSeries() {

        List<ReturnSeries> series = new ArrayList<>();
        for (FileData outline : outlines) {
            InputFile file = outline.file();
            FileData data = FileRead.again(file, Objects.requireNonNull(hashes.get(file)), options);
            if (data == null) {
                throw new UsageException(file.path() + ": it changed during the run, so nothing was published");
            }
            for (int i = 0; i < data.series().size(); i++) {
                series.add(data.series()
                        .get(i)
                        .series()
                        .named(outline.series().get(i).name()));
            }
        }
        return series;
    }
}
