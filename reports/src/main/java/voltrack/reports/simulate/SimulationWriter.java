package voltrack.reports.simulate;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import voltrack.core.simulate.Market;
import voltrack.core.simulate.Simulation;
import voltrack.core.spec.UsageException;
import voltrack.data.store.Draft;
import voltrack.reports.table.RowWriter;
import voltrack.reports.table.Table;
import voltrack.reports.table.TableFormat;

/**
 * Writes a simulation as it is drawn, so that memory does not grow with its length. No file is ever overwritten.
 *
 * @param simulation what to draw
 * @param days the number of returns in each series
 * @param prices whether to write prices, with a first row at 100, rather than log returns
 */
public record SimulationWriter(Simulation simulation, int days, boolean prices) {
    private static final int MOST_DAYS = 100_000_000;
    private static final int DAYS_PER_FLUSH = 256;

    public SimulationWriter {
        if (days < 1 || days > MOST_DAYS) {
            throw new UsageException("the number of days must be in [1, " + MOST_DAYS + "], got " + days);
        }
    }

    /** Refuses a path that holds anything, so that a caller can check all its outputs before it writes one. */
    public static void requireUnused(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> entries = Files.list(path)) {
                if (entries.findAny().isPresent()) {
                    throw new UsageException(path + " is not empty: remove it, or choose another folder");
                }
            }
        } else if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(path + " exists: remove it, or choose another name");
        }
    }

    /** Writes one wide table, or as much of it as is read. */
    public void write(TableFormat format, PrintWriter out) throws IOException {
        try (RowWriter<Market> rows = format.open(MarketTables.values(days, 0, simulation.series(), prices), out)) {
            draw(simulation.start(), List.of(rows), prices, out::checkError);
        }
    }

    /** Writes one wide file where the name ends in {@code .csv}, and otherwise a folder with a file per series. */
    public void write(Path path) throws IOException {
        if (path.toString().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            writeFiles(
                    simulation.start(),
                    Map.of(path, MarketTables.values(days, 0, simulation.series(), prices)),
                    prices);
            return;
        }
        // Under a dynamic correlation each batch has to draw every series, so there are few batches.
        int batch = simulation.correlation().isDynamic() ? 250 : 1;
        IntStream.range(0, (simulation.series() + batch - 1) / batch).parallel().forEach(i -> {
            try {
                writeFiles(path, i * batch, Math.min(simulation.series(), (i + 1) * batch));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Writes the variance behind every return, and the mean correlation of the pairs, as one wide file. */
    public void writeTruth(Path file) throws IOException {
        writeFiles(simulation.start(), Map.of(file, MarketTables.truth(days, simulation)), false);
    }

    private void writeFiles(Path folder, int from, int to) throws IOException {
        Map<Path, Table<Market>> tables = new LinkedHashMap<>();
        for (int i = from; i < to; i++) {
            tables.put(folder.resolve(MarketTables.name(i) + ".csv"), MarketTables.values(days, i, i + 1, prices));
        }
        writeFiles(simulation.start(from, to), tables, prices);
    }

    /** Each file appears whole or not at all. */
    private void writeFiles(Market market, Map<Path, Table<Market>> tables, boolean withStart) throws IOException {
        List<Draft> drafts = new ArrayList<>();
        try {
            List<RowWriter<Market>> writers = new ArrayList<>();
            for (Map.Entry<Path, Table<Market>> file : tables.entrySet()) {
                Draft draft = create(file.getKey());
                drafts.add(draft);
                writers.add(TableFormat.CSV.open(
                        file.getValue(), new OutputStreamWriter(draft.out(), StandardCharsets.UTF_8)));
            }
            draw(market, writers, withStart, () -> false);
            for (Draft draft : drafts) {
                draft.commit();
            }
        } finally {
            for (Draft draft : drafts) {
                draft.close();
            }
        }
    }

    private void draw(Market market, List<RowWriter<Market>> tables, boolean withStart, BooleanSupplier unread)
            throws IOException {
        for (int day = withStart ? 0 : 1; day <= days; day++) {
            if (day > 0) {
                market.advance();
            }
            boolean flush = day == days || day % DAYS_PER_FLUSH == DAYS_PER_FLUSH - 1;
            for (RowWriter<Market> rows : tables) {
                rows.write(market);
                if (flush) {
                    rows.flush();
                }
            }
            if (flush && unread.getAsBoolean()) {
                return;
            }
        }
    }

    private static Draft create(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        requireUnused(file);
        return new Draft(file);
    }
}
