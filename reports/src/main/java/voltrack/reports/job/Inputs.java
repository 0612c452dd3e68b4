package voltrack.reports.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import voltrack.core.spec.UsageException;
import voltrack.data.FileFailure;
import voltrack.data.InputFile;
import voltrack.reports.folder.RunArchive;

/**
 * The files that a job's {@code inputs} name tonight.
 *
 * @param files in order, each once
 * @param failures the patterns and folders that gave no file
 */
record Inputs(List<InputFile> files, List<FileFailure> failures) {
    private static final Pattern FIRST_WILD_NAME = Pattern.compile("[^/]*[*?\\[{]");

    private static final Pattern HIDDEN = Pattern.compile("(^|[/\\\\])(\\.|~\\$)");

    static Inputs of(Job job) {
        List<Path> paths = new ArrayList<>();
        List<FileFailure> failures = new ArrayList<>();
        for (String pattern : job.inputs) {
            try {
                paths.addAll(expand(job, pattern));
            } catch (IOException | IllegalArgumentException e) {
                String message = e instanceof UsageException ? "" : pattern + ": cannot be listed: ";
                failures.add(new FileFailure(new InputFile(pattern, pattern, true), message + e.getMessage()));
            }
        }
        return new Inputs(InputFile.list(paths), failures);
    }

    /** A folder or a pattern never yields the job's own results, weights or external forecasts. */
    private static List<Path> expand(Job job, String pattern) throws IOException {
        Matcher wild = FIRST_WILD_NAME.matcher(pattern);
        boolean isPattern = wild.find() && !exists(job, pattern);
        Path top = job.file.resolve(isPattern ? pattern.substring(0, wild.start()) : pattern);
        if (!isPattern && !Files.isDirectory(top)) {
            return List.of(top);
        }
        List<Path> files =
                InputFile.list(isPattern ? matches(top, pattern.substring(wild.start())) : List.of(top)).stream()
                        .map(file -> Path.of(file.path()))
                        .filter(file -> !RunArchive.holds(job.output, file) && !job.sideFiles.contains(file))
                        .toList();
        if (files.isEmpty()) {
            throw new UsageException(pattern + ": no data file matches in " + top);
        }
        return files;
    }

    /** A file's own name may hold a wildcard. */
    private static boolean exists(Job job, String pattern) {
        try {
            return Files.exists(job.file.resolve(pattern));
        } catch (InvalidPathException notOnWindows) {
            return false;
        }
    }

    /** As in a shell, hidden names do not match, and {@code **}{@code /} may stand for no folder at all. */
    private static List<Path> matches(Path top, String glob) throws IOException {
        PathMatcher matcher = top.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
        int depth = glob.contains("**") ? Integer.MAX_VALUE : glob.split("/").length;
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(top)) {
            try (Stream<Path> walk = Files.walk(top, depth, FileVisitOption.FOLLOW_LINKS)) {
                walk.filter(path -> !path.equals(top) && matcher.matches(top.relativize(path)))
                        .filter(path ->
                                !HIDDEN.matcher(top.relativize(path).toString()).find())
                        .sorted()
                        .forEach(found::add);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        return found;
    }
}
