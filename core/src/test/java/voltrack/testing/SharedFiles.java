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

    /** The named file. Where it is absent the test is skipped, except in CI, where it fails. */
    public static Path path(String name) {
        Path path = root().resolveSibling("shared").resolve(name);
        if (System.getenv("CI") != null) {
            assertTrue(Files.exists(path), path + " is required in CI");
        }
        assumeTrue(Files.exists(path), path + " is absent");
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
