package voltrack.data.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import voltrack.data.source.TableSource;

/** The formats on the class path, and then delimited text. */
public final class TableSources {
    private static final TableSource TEXT = new DelimitedText();
    private static final List<TableSource> ALL = Stream.concat(
                    ServiceLoader.load(TableSource.class).stream().map(ServiceLoader.Provider::get), Stream.of(TEXT))
            .toList();

    private TableSources() {}

    /** The extensions that any of them claims. */
    public static List<String> extensions() {
        return ALL.stream()
                .flatMap(source -> source.extensions().stream())
                .distinct()
                .toList();
    }

    /**
     * Of those that recognize a file, the first that claims its extension, or else the first. Any other file is taken
     * for text, as is a pipe, whose opening cannot be read twice.
     */
    static TableSource of(Path file) throws IOException {
        if (ALL.size() == 1 || !Files.isRegularFile(file)) {
            return TEXT;
        }
        String name = file.toString().toLowerCase(Locale.ROOT);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] opening = in.readNBytes(TableSource.OPENING_BYTES);
            List<TableSource> able =
                    ALL.stream().filter(source -> source.recognizes(opening)).toList();
            return able.stream()
                    .filter(source -> source.extensions().stream().anyMatch(end -> name.endsWith("." + end)))
                    .findFirst()
                    .orElse(able.isEmpty() ? TEXT : able.get(0));
        }
    }
}
