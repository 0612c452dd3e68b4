package voltrack.backtest.external;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import voltrack.core.spec.UsageException;
import voltrack.data.InputFile;
import voltrack.data.layout.PlainTable;

/** A file of forecasts, one to a row, whose headers say what each date and value means. */
final class ExternalFile {
    private static final String VARIANCE = "variance";
    private static final String VOLATILITY = "volatility";
    private static final String ANNUALIZED = "annualized_volatility";

    private final Path path;
    private final PlainTable table;
    private final int values;
    private final boolean isVariance;
    private final boolean annualized;
    private final int horizons;
    private final int targetColumn;
    private final long[] origins;
    private final long[] targets;

    ExternalFile(Path path) {
        this.path = path;
        table = PlainTable.read(path, VARIANCE, VOLATILITY, ANNUALIZED, "origin", "target");
        values = table.column(VARIANCE, VOLATILITY, ANNUALIZED);
        isVariance = values == table.column(VARIANCE);
        annualized = values == table.column(ANNUALIZED);
        horizons = table.column("horizon");
        targetColumn = table.column("target", "target_date");
        int originColumn = table.column("origin", "origin_date");
        if (values < 0) {
            throw new UsageException(path + ": name the column of forecasts " + VARIANCE + ", " + VOLATILITY + " or "
                    + ANNUALIZED + "; the headers are " + table.header());
        }
        if (originColumn < 0 && targetColumn < 0) {
            throw new UsageException(path + ": name the column of dates origin, if each is the last date that its"
                    + " forecast has seen, or target, if it is the last date that the forecast covers");
        }
        origins = stamps(originColumn);
        targets = stamps(targetColumn);
    }

    private long[] stamps(int column) {
        if (column >= 0) {
            return table.stamps(column);
        }
        long[] unknown = new long[table.size()];
        Arrays.fill(unknown, ExternalForecast.UNKNOWN);
        return unknown;
    }

    /** A sentence on the rows that have no value, if there are any. */
    Optional<String> emptyRows() {
        int[] empty = IntStream.range(0, table.size())
                .filter(row -> Double.isNaN(table.number(row, values)))
                .toArray();
        return empty.length == 0
                ? Optional.empty()
                : Optional.of(path + ": " + empty.length + " rows hold no forecast; the first is on line "
                        + table.line(empty[0]));
    }

    /** The forecasts by model, and then by series. A row with no value is passed over. */
    Map<String, Map<String, ExternalTrack>> tracks() {
        int models = table.column("model");
        int series = table.column("series", "ticker", "symbol");
        String label = InputFile.of(path).label();
        Map<String, Map<String, ExternalTrack>> tracks = new LinkedHashMap<>();
        for (int row = 0; row < table.size(); row++) {
            double value = table.number(row, values);
            if (!Double.isNaN(value)) {
                tracks.computeIfAbsent(name(row, models, label), model -> new LinkedHashMap<>())
                        .computeIfAbsent(
                                name(row, series, ExternalForecasts.ANY_SERIES),
                                key -> new ExternalTrack(path.toString(), new ArrayList<>()))
                        .rows()
                        .add(forecast(row, value));
            }
        }
        if (tracks.isEmpty()) {
            throw new UsageException(path + ": the file holds no forecasts");
        }
        return tracks;
    }

    private String name(int row, int column, String otherwise) {
        if (column >= 0 && table.text(row, column).isEmpty()) {
            throw table.error(row, column, "is not a name");
        }
        return column < 0 ? otherwise : table.text(row, column);
    }

    private ExternalForecast forecast(int row, double value) {
        if (!(value > 1e-40 && value < 1e20)) {
            throw table.error(row, values, "is not a forecast: it must be positive and finite");
        }
        double horizon = horizons < 0 ? 1 : table.number(row, horizons);
        if (!(horizon >= 1 && horizon == (int) horizon)) {
            throw table.error(row, horizons, "is not a whole number of periods");
        }
        if (targetColumn >= 0 && targets[row] <= origins[row]) {
            throw table.error(row, targetColumn, "is not after the origin, so the forecast would have seen its return");
        }
        double variance = isVariance ? value : value * value;
        return new ExternalForecast(table.line(row), (int) horizon, origins[row], targets[row], variance, annualized);
    }
}
