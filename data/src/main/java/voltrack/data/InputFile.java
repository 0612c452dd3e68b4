package voltrack.data;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import voltrack.core.spec.UsageException;
import voltrack.data.reading.Reading;
import voltrack.data.store.OwnFile;
import voltrack.data.text.TableSources;

/**
 * A file that is yet to be read. It is cheap to hold and can be sent to another thread or machine.
 *
 * @param path where it is, or {@code -} for standard input
 * @param label the name of its series where the file gives none: its own name less the extension
 * @param oneOfMany whether it was listed with others, so that a header such as {@code return} cannot name its series
 */
public record InputFile(String path, String label, boolean oneOfMany) implements Serializable {

    private static final String EXTENSIONS =
            TableSources.extensions().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    private static final Pattern DATA_EXTENSION = Pattern.compile("(?i)\\.(" + EXTENSIONS + ")(\\.gz)?$");
    private static final Pattern ANY_EXTENSION =
            Pattern.compile("(?i)(?<=.)(\\.(" + EXTENSIONS + "|[a-z]{2,4}))?(\\.gz)?$");

    /** One file, or {@code -}. */
    public static InputFile of(Path path) {
        if (path.toString().equals(Reading.STANDARD_INPUT)) {
            return new InputFile(Reading.STANDARD_INPUT, "stdin", false);
        }
        String name = String.valueOf(path.getFileName());
        return new InputFile(path.toString(), ANY_EXTENSION.matcher(name).replaceFirst(""), false);
    }

    /**
     * The given files, and the data files in and below the given folders in order of name, each once. Nothing is read,
     * so a missing file fails later and alone. Files of the same name are labelled with their folder too.
     *
     * @throws UsageException if a folder holds no data file
     */
    public static List<InputFile> list(List<Path> paths) {
        Map<Path, InputFile> files = new LinkedHashMap<>();
        for (Path path : paths) {
            for (Path file : Files.isDirectory(path) ? dataFilesIn(path) : List.of(path)) {
                files.putIfAbsent(file.toAbsolutePath().normalize(), of(file));
            }
        }
        Map<String, Integer> uses = new HashMap<>();
        files.values().forEach(file -> uses.merge(file.label, 1, Integer::sum));
        List<InputFile> labelled = new ArrayList<>();
        files.forEach((path, file) -> {
            boolean shared = uses.getOrDefault(file.label, 0) > 1 && path.getNameCount() > 1;
            String folder = shared ? path.getName(path.getNameCount() - 2) + "/" : "";
            labelled.add(new InputFile(file.path, folder + file.label, files.size() > 1));
        });
        return List.copyOf(labelled);
    }

    private static List<Path> dataFilesIn(Path folder) {
        Map<Path, Set<String>> results = new HashMap<>();
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = walk.filter(
                            file -> DATA_EXTENSION.matcher(file.toString()).find())
                    .filter(file -> !isHidden(folder, file) && !Files.isDirectory(file))
                    .filter(file -> !results.computeIfAbsent(file.resolveSibling(""), InputFile::resultsIn)
                            .contains(String.valueOf(file.getFileName())))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                String known = String.join(", .", TableSources.extensions()).replaceFirst(",(?=[^,]*$)", " or");
                throw new UsageException(folder + ": the folder holds no ." + known + " file");
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            throw new UsageException(folder + ": cannot list the folder: " + e.getMessage(), e);
        }
    }

    private static Set<String> resultsIn(Path folder) {
        try {
            return OwnFile.namesIn(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a file is hidden, or a spreadsheet's lock. */
    private static boolean isHidden(Path folder, Path file) {
        for (Path part : folder.relativize(file)) {
            if (part.toString().startsWith(".") || part.toString().startsWith("~$")) {
                return true;
            }
        }
        return false;
    }

    /**
     * Reads the file. Safe to call from many threads at once.
     *
     * @throws UsageException if it cannot be read, or can be read in two ways; the message begins with the path
     */
    public FileData read(ReadOptions options) {
        return WholeFileReader.read(this, options);
    }

    /** What messages call it. */
    public String title() {
        return Reading.title(path);
    }

    Reading reading(ReadOptions options) {
        return new Reading(path, label, oneOfMany, options.given);
    }
}
