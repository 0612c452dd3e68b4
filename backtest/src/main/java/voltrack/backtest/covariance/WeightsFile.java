package voltrack.backtest.covariance;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import voltrack.core.spec.UsageException;

/** Reads a portfolio: a row per holding, with or without a header, or a row of names over a row of weights. */
final class WeightsFile {
    private static final int MOST_BYTES = 1 << 22;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d+)? ?%?");

    private record Row(long line, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    private final Path path;
    private final Map<String, Double> weights = new LinkedHashMap<>();

    private WeightsFile(Path path) {
        this.path = path;
    }

    static Weights read(Path path) {
        return new WeightsFile(path).read();
    }

    private Weights read() {
        List<Row> rows = rows();
        if (rows.isEmpty()) {
            throw error("it is empty");
        }
        Row first = rows.get(0);
        if (rows.size() == 2 && !isNumber(first.cell(1)) && isWide(first, rows.get(1))) {
            for (int column = 0; column < first.cells.size(); column++) {
                add(first.cell(column), rows.get(1), column);
            }
        } else {
            int column = weightColumn(first);
            for (Row row : rows.subList(isNumber(first.cell(column)) ? 0 : 1, rows.size())) {
                add(row.cell(column == 0 ? 1 : 0), row, column);
            }
        }
        if (Math.abs(weights.values().stream().mapToDouble(weight -> weight).sum() - 100) < 1) {
            throw error("the weights add up to 100. Write 25 percent as 0.25 or as 25%");
        }
        return new Weights(weights);
    }

    /** A ticker may be a number, so a header that says "weight" settles it. */
    private static boolean isWide(Row names, Row values) {
        return values.cells.stream().allMatch(WeightsFile::isNumber)
                && names.cells.stream().noneMatch(WeightsFile::namesWeight);
    }

    private int weightColumn(Row first) {
        int[] named = IntStream.range(0, first.cells.size())
                .filter(column -> namesWeight(first.cell(column)))
                .toArray();
        if (named.length != 1 && first.cells.size() != 2) {
            throw error("it needs two columns, series and weight, or one column that is headed 'weight'");
        }
        return named.length == 1 && !isNumber(first.cell(1)) ? named[0] : 1;
    }

    private static boolean namesWeight(String cell) {
        return cell.toLowerCase(Locale.ROOT).contains("weight");
    }

    private static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    private void add(String name, Row row, int column) {
        String cell = row.cell(column);
        if (!isNumber(cell)) {
            throw error("line " + row.line + ", column " + (column + 1) + ": '" + cell + "' is not a weight");
        }
        double weight = Double.parseDouble(cell.replace("%", "").replace(',', '.'));
        if (weights.put(name, cell.endsWith("%") ? weight / 100 : weight) != null) {
            throw error("line " + row.line + ": '" + name + "' is listed twice");
        }
    }

    private List<Row> rows() {
        if (!Files.exists(path)) {
            throw error("no such file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw error("it is over the limit of 4 MB");
            }
            String text = new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(text.contains("\t") ? '\t' : text.contains(";") ? ';' : ',')
                    .setTrim(true)
                    .get();
            List<Row> rows = new ArrayList<>();
            try (CSVParser parser = CSVParser.parse(text, format)) {
                for (CSVRecord row : parser) {
                    if (!row.stream().allMatch(String::isEmpty)) {
                        rows.add(new Row(parser.getCurrentLineNumber(), row.toList()));
                    }
                }
            }
            return rows;
        } catch (IOException | UncheckedIOException e) {
            throw new UsageException("weights file " + path + ": " + e.getMessage(), e);
        }
    }

    private UsageException error(String cause) {
        return new UsageException("weights file " + path + ": " + cause);
    }
}
