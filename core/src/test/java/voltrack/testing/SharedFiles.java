package voltrack.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Market data and reference fits that cannot be redistributed, kept in {@code shared} beside the checkout. */
public final class SharedFiles {
    private SharedFiles() {}

    /** The root of the checkout. */
    public static Path root() {
        return Path.of(System.getProperty("voltrack.root", ".."))
                .toAbsolutePath()
                .normalize();
    }

    /** The named file. The test is skipped where there is no such folder, and fails where the folder lacks the file. */
    public static Path path(String name) {
        Path folder = root().resolveSibling("shared");
        assumeTrue(Files.isDirectory(folder), folder + " is absent");
        Path path = folder.resolve(name);
        assertTrue(Files.exists(path), path + " is missing");
        return path;
    }

    /** The cells of a plain comma-separated file, header first. */
    public static List<List<String>> rows(String name) {
        try {
            return Files.readAllLines(path(name)).stream()
                    .map(line -> List.of(line.split(",", -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The numbers under a header. */
    public static double[] column(List<List<String>> rows, String header) {
        int column = rows.get(0).indexOf(header);
        return rows.stream()
                .skip(1)
                .mapToDouble(row -> Double.parseDouble(row.get(column)))
                .toArray();
    }
}
