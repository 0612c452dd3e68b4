package voltrack.reports.folder;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import voltrack.core.spec.UsageException;
import voltrack.data.store.ExclusiveLock;
import voltrack.data.store.NamedOutput;
import voltrack.data.store.OwnFile;
import voltrack.reports.table.RowWriter;
import voltrack.reports.table.Table;
import voltrack.reports.table.TableFormat;

/**
 * One run's files on their way into a folder.
 *
 * <p>They are drafted in the hidden folder {@code .voltrack}, so earlier results are untouched until {@link #publish}.
 * That replaces or removes the files that we wrote before, and no others. Closing without publishing drops the drafts.
 */
public final class OutputFolder implements Closeable {

    private static final String BACKTEST = "backtest";

    private final Path folder;
    private final boolean isNew;
    private final Path hidden;
    private final Path drafts;
    private final Path record;
    private final ExclusiveLock lock;
    private final Map<String, Writer> writers = new LinkedHashMap<>();
    private List<OwnFile> earlier = List.of();

    private OutputFolder(Path folder, String command) throws IOException {
        this.folder = folder;
        isNew = !Files.exists(folder);
        hidden = folder.resolve(OwnFile.HIDDEN);
        drafts = hidden.resolve("drafts");
        record = hidden.resolve(command + OwnFile.RECORD);
        lock = ExclusiveLock.take(
                Files.createDirectories(hidden),
                "lock",
                "another run is writing to " + folder + ". Wait for it, or choose another --out");
    }

    /** Takes the folder for a backtest's results. */
    public static OutputFolder open(Path folder) throws IOException {
        return open(folder, BACKTEST);
    }

    /**
     * Takes the folder for one run of a command, and creates it if need be. Other commands' results are left alone.
     *
     * @throws UsageException if it cannot be written to, or another run has it
     */
    public static OutputFolder open(Path folder, String command) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new UsageException(folder + " is a file, not a folder. Choose another --out");
        }
        OutputFolder output;
        try {
            output = new OutputFolder(folder, command);
        } catch (FileSystemException e) {
            throw new UsageException(cannotWrite(folder, e) + ". Choose another --out", e);
        }
        try {
            output.take();
            return output;
        } catch (IOException | RuntimeException e) {
            output.lock.close();
            throw e;
        }
    }

    static String cannotWrite(Path folder, FileSystemException e) {
        return "cannot write to " + folder + ": "
                + (e.getReason() == null ? "access is denied, or a file is in the way" : e.getReason());
    }

    private void take() throws IOException {
        earlier = OwnFile.stillIn(folder, record);
        dropDrafts();
        Files.createDirectory(drafts);
    }

    /** Whether we have published into this folder. A link to such a folder is not one. */
    static boolean isPublished(Path folder) {
        return !Files.isSymbolicLink(folder)
                && Files.exists(folder.resolve(OwnFile.HIDDEN).resolve(BACKTEST + OwnFile.RECORD));
    }

    /** Deletes the files that we published in a folder and that are unchanged, and then the folder if it is empty. */
    static void remove(Path folder) throws IOException {
        try (OutputFolder output = open(folder)) {
            for (OwnFile file : output.earlier) {
                Files.delete(output.path(file.name()));
            }
            Files.delete(output.record);
        }
        deleteIfEmpty(folder);
    }

    /** A folder for files that last only until this one is closed. */
    public Path scratch() {
        return drafts;
    }

    /** Where a file will be once it is published. */
    public Path path(String name) {
        return folder.resolve(name);
    }

    /**
     * Checks that publishing will not replace or remove a file that this run reads.
     *
     * @throws UsageException if it is among the earlier results
     */
    public void spare(Path input) throws IOException {
        for (OwnFile file : earlier) {
            if (Files.exists(input) && Files.isSameFile(input, path(file.name()))) {
                throw new UsageException(input + " is an input, but is among the earlier results that this run would"
                        + " replace. Choose another --out");
            }
        }
    }

    /**
     * Starts a UTF-8 file, which need not be closed. Its name has only letters, digits and {@code ._=+-}.
     *
     * @throws UsageException if the folder has a file of that name that is not ours
     */
    public Writer writer(String name) throws IOException {
        if (!OwnFile.NAME.matcher(name).matches() || writers.containsKey(name)) {
            throw new IllegalArgumentException("need a plain file name that is not yet in use, got '" + name + "'");
        }
        checkFree(name);
        Writer writer = NamedOutput.writer(drafts.resolve(name), path(name));
        writers.put(name, writer);
        return writer;
    }

    /** Starts a CSV file, which need not be closed. */
    public <R> RowWriter<R> rows(String name, Table<R> table) throws IOException {
        return TableFormat.CSV.open(table, writer(name));
    }

    /** Writes a whole CSV file. */
    public <R> void table(String name, Table<R> table, Iterable<R> rows) throws IOException {
        TableFormat.CSV.write(table, rows, writer(name));
    }

    private void checkFree(String name) {
        if (Files.exists(path(name), LinkOption.NOFOLLOW_LINKS)
                && earlier.stream().noneMatch(file -> file.name().equals(name))) {
            throw new UsageException(
                    path(name) + " was not written by this voltrack command, or has been changed since, so it will"
                            + " not be overwritten. Move it, or choose another --out");
        }
    }

    /** Moves the drafts into place, and removes those of our earlier files that this run did not write. */
    public void publish() throws IOException {
        earlier = OwnFile.stillIn(folder, record);
        List<OwnFile> written = new ArrayList<>();
        for (Map.Entry<String, Writer> draft : writers.entrySet()) {
            draft.getValue().close();
            checkFree(draft.getKey());
            written.add(OwnFile.of(drafts.resolve(draft.getKey())));
        }
        // While files are being moved both sets are on record, so the run after a kill still knows each as ours.
        OwnFile.write(
                Stream.concat(earlier.stream(), written.stream()).distinct().toList(), record);
        for (OwnFile file : written) {
            Files.move(drafts.resolve(file.name()), path(file.name()), StandardCopyOption.ATOMIC_MOVE);
        }
        for (OwnFile file : earlier) {
            if (!writers.containsKey(file.name())) {
                Files.deleteIfExists(path(file.name()));
            }
        }
        OwnFile.write(written, record);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            for (Writer writer : writers.values()) {
                try {
                    writer.close();
                } catch (IOException unwritten) {
                    // A full disk must not keep the drafts from being dropped. Publishing has its own check.
                }
            }
            dropDrafts();
            if (Files.exists(record)) {
                return;
            }
            lock.delete();
        }
        deleteIfEmpty(hidden);
        if (isNew) {
            deleteIfEmpty(folder);
        }
    }

    private void dropDrafts() throws IOException {
        if (Files.isDirectory(drafts, LinkOption.NOFOLLOW_LINKS)) {
            for (Path draft : list(drafts)) {
                Files.delete(draft);
            }
            Files.delete(drafts);
        }
    }

    private static void deleteIfEmpty(Path directory) throws IOException {
        try {
            Files.deleteIfExists(directory);
        } catch (DirectoryNotEmptyException inUse) {
            // It has a user's files, or another run has just taken it.
        }
    }

    static List<Path> list(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.toList();
        }
    }
}
