package voltrack.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Files of daily prices for a job to read, and the tables that it writes. */
public final class Prices {
    private Prices() {}

    /** The date of the price at {@code index}. */
    public static LocalDate date(int index) {
        return LocalDate.of(2020, 1, 1).plusDays(index);
    }

    /** Prices with GARCH volatility. A longer run from the same seed begins with a shorter one. */
    public static double[] path(long seed, int days) {
        Random random = new Random(seed);
        double[] prices = new double[days];
        double price = 100;
        double variance = 1e-4;
        for (int t = 0; t < days; t++) {
            double logReturn = Math.sqrt(variance) * random.nextGaussian();
            variance = 2e-6 + 0.08 * logReturn * logReturn + 0.9 * variance;
            price *= Math.exp(logReturn);
            prices[t] = price;
        }
        return prices;
    }

    /** Writes a column of prices under each of the names in {@code header}, which are separated by commas. */
    public static void write(Path file, String header, double[]... columns) throws IOException {
        StringBuilder text = new StringBuilder("date," + header + "\n");
        for (int t = 0; t < columns[0].length; t++) {
            text.append(date(t));
            for (double[] column : columns) {
                text.append(',').append(column[t]);
            }
            text.append('\n');
        }
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    /** The text of each table in a run, but for {@code changes.csv}, which depends on the run before. */
    public static Map<String, String> tables(Path run) throws IOException {
        Map<String, String> tables = new TreeMap<>();
        try (Stream<Path> files = Files.list(run)) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".csv") && !name.equals("changes.csv")) {
                    tables.put(name, Files.readString(file));
                }
            }
        }
        if (!tables.keySet().containsAll(List.of("summary.csv", "latest.csv", "risk.csv"))) {
            throw new AssertionError(run + " has only " + tables.keySet());
        }
        return tables;
    }
}
