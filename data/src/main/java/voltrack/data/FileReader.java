package voltrack.data;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Returns;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;

/** Reads comma-separated wide files and bars, oldest first. */
final class FileReader {
    private FileReader() {}

    static FileData read(InputFile file, ReadOptions options) {
        try (CSVParser parser = CSVParser.parse(
                file.isStandardInput() ? System.in : Files.newInputStream(Path.of(file.path())),
                StandardCharsets.UTF_8,
                CSVFormat.DEFAULT)) {
            List<CSVRecord> rows = parser.getRecords();
            List<String> header = rows.remove(0).toList();
            boolean dated = header.get(0).equalsIgnoreCase("date");
            long[] stamps = new long[rows.size()];
            DateTimeFormatter format = DateTimeFormatter.ofPattern("[uuuu-MM-dd][M/d/uuuu]");
            Arrays.setAll(
                    stamps,
                    i -> dated
                            ? LocalDate.parse(rows.get(i).get(0), format).toEpochDay() * Timeline.MILLIS_PER_DAY
                            : i + 1);
            Resolution resolution = dated ? Resolution.DAY : Resolution.ROW;
            int bars = header.contains("Adj Close") ? header.indexOf("Adj Close") : header.indexOf("Close");
            boolean prices = options.get(ReadOption.INPUT)
                    .map("prices"::equals)
                    .orElseGet(() -> rows.stream()
                            .noneMatch(row -> row.get(dated ? 1 : 0).startsWith("-")));
            Unit unit = options.get(ReadOption.UNIT)
                            .map("percent"::equals)
                            .orElse(header.get(0).endsWith("pct"))
                    ? Unit.PERCENT
                    : Unit.DECIMAL;
            List<InputSeries> series = new ArrayList<>();
            for (int c = dated ? 1 : 0; c < header.size(); c++) {
                String name = bars < 0 ? header.get(c) : file.label();
                if ((bars >= 0 && c != bars)
                        || !options.get(ReadOption.SERIES)
                                .map(s -> List.of(s.split(",", -1)).contains(name))
                                .orElse(true)) {
                    continue;
                }
                double[] values = new double[rows.size()];
                long[] times = new long[rows.size()];
                int n = 0;
                for (int i = 0; i < rows.size(); i++) {
                    String cell = rows.get(i).get(c);
                    if (cell.length() > 0 && !cell.equals(".")) {
                        times[n] = stamps[i];
                        values[n++] = Double.parseDouble(cell);
                    }
                }
                int skip = prices ? 1 : 0;
                double[] returns = new double[n - skip];
                Arrays.setAll(returns, i -> prices ? Math.log(values[i + 1] / values[i]) : values[i] / unit.scale());
                series.add(new InputSeries(
                        new ReturnSeries(
                                name,
                                Timeline.ofUnsafe(resolution, Arrays.copyOfRange(times, skip, n)),
                                Returns.ofUnsafe(returns),
                                ReturnSeries.TRADING_DAYS),
                        header.get(c),
                        prices ? ValueKind.PRICE : ValueKind.LOG_RETURN,
                        unit,
                        n,
                        resolution.label(times[0]),
                        resolution.label(times[n - 1]),
                        List.of()));
            }
            return new FileData(
                    file,
                    List.of(new Decision(
                            ReadOption.INPUT, prices ? "prices" : "log-returns", "from the signs of the values")),
                    List.of(),
                    series);
        } catch (IOException | RuntimeException e) {
            throw new UsageException(file.path() + ": " + e.getMessage(), e);
        }
    }
}
