package voltrack.backtest.covariance;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.PlainTable;

/** Reads a portfolio: a row per holding, with or without a header, or a row of names over a row of weights. */
final class WeightsFile {
    private static final Pattern LIKE_TICKER = Pattern.compile("[A-Z0-9^][A-Z0-9.=^-]{0,9}");

    private final PlainTable table;
    private final Map<String, Double> weights = new LinkedHashMap<>();

    private WeightsFile(Path path) {
        table = PlainTable.read(path, "weight", "weights");
    }

    static Weights read(Path path) {
        WeightsFile file = new WeightsFile(path);
        int named = file.table.column("weight", "weights");
        int width = file.table.size() == 0 ? 0 : file.table.width(0);
        if (named < 0 && file.isOneRow()) {
            IntStream.range(0, width)
                    .forEach(column -> file.add(file.table.header().get(column), 0, column));
        } else if (named >= 0 || width == 2) {
            file.addRows(named >= 0 ? named : 1);
        } else {
            throw new UsageException(path + ": need two columns, series and weight, or a column headed 'weight'");
        }
        if (Math.abs(file.weights.values().stream()
                                .mapToDouble(weight -> weight)
                                .sum()
                        - 100)
                < 1) {
            throw new UsageException(path + ": the weights add up to 100. Write 25 percent as 0.25 or as 25%");
        }
        return new Weights(file.weights);
    }

    private boolean isOneRow() {
        return table.size() == 1 && table.header().size() == table.width(0) && table.isNumber(0, 0);
    }

    private void addRows(int weightColumn) {
        List<String> header = table.header();
        boolean isKnown = table.column(
                        "series", "ticker", "symbol", "asset", "stock", "name", "isin", "ric", "id", "weight",
                        "weights")
                >= 0;
        if (!isKnown && !header.isEmpty() && LIKE_TICKER.matcher(header.get(0)).matches()) {
            throw table.headerError(
                    "could be a header, or a holding with no weight. Correct it, or name the column of weights 'weight'");
        }
        int nameColumn = table.column("series", "ticker", "symbol", "asset");
        if (nameColumn < 0) {
            // A column with no heading is the row number that R and pandas write, if there is another to choose.
            nameColumn = IntStream.range(0, header.size())
                    .filter(column ->
                            column != weightColumn && !header.get(column).isEmpty())
                    .findFirst()
                    .orElse(0);
        }
        int width = Math.max(2, header.size());
        for (int row = 0; row < table.size(); row++) {
            if (!table.text(row, width).isEmpty()) {
                throw table.error(row, width, "is one cell too many");
            }
            add(table.text(row, nameColumn), row, weightColumn);
        }
    }

    private void add(String name, int row, int column) {
        if (!table.isNumber(row, column)) {
            throw table.error(row, column, "is not a weight");
        }
        if (weights.put(name, table.number(row, column)) != null) {
            throw table.error(row, column, "is a second weight for '" + name + "'");
        }
    }
}
