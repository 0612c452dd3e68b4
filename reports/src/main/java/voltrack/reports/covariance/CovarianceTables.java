package voltrack.reports.covariance;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import voltrack.backtest.covariance.CovarianceResult;
import voltrack.backtest.covariance.CovarianceRun;
import voltrack.backtest.covariance.CovarianceScore;
import voltrack.backtest.covariance.LatestMatrix;
import voltrack.reports.table.Table;
import voltrack.reports.table.TableFormat;

/** The CSV files of a covariance backtest. */
public final class CovarianceTables {
    /** One row per model, for the terminal. */
    public static final Table<CovarianceScore> LEADERBOARD = Table.<CovarianceScore>of()
            .with("model", score -> score.run().model())
            .with("assets", score -> score.run().assets())
            .with("n", score -> score.run().size())
            .with("qlike", score -> score.run().qlike())
            .with("frobenius", score -> score.run().frobenius())
            .with("min_variance_volatility", score -> score.run().minimumVarianceVolatility())
            .with("turnover", score -> score.run().turnover())
            .with("dm_p", score -> score.againstBest().pValue())
            .with("mcs_p", CovarianceScore::mcsP);

    private static final Table<CovarianceScore> SCORES = LEADERBOARD
            .with("regularized", score -> score.run().regularized())
            .with("origin", score -> score.run().latest().origin())
            .with("parameters", score -> parameters(score.run()))
            .with("notes", score -> String.join(" ", score.run().notes()));

    /**
     * A table with its rows.
     *
     * @param name the file's name
     * @param table its columns
     * @param rows its rows
     */
    public record File<R>(String name, Table<R> table, List<R> rows) {
        /** Writes it as CSV. */
        public void write(Writer out) throws IOException {
            TableFormat.CSV.write(table, rows, out);
        }
    }

    private CovarianceTables() {}

    /** Every file of a result; {@code details} adds those with a row per period. */
    public static List<File<?>> files(CovarianceResult result, boolean details) {
        List<CovarianceRun> runs = runs(result);
        List<File<?>> files = new ArrayList<>();
        files.add(new File<>("covariance.csv", SCORES, result.scores()));
        files.add(matrices("latest-covariance.csv", runs, LatestMatrix::covariance));
        files.add(matrices("latest-correlation.csv", runs, LatestMatrix::correlation));
        if (details) {
            files.add(losses(result, runs));
        }
        files.addAll(PortfolioTables.files(runs, details));
        return files;
    }

    /** The portfolio's risk by model and level, for the terminal. It has no rows where no weights were given. */
    public static File<?> portfolioSummary(CovarianceResult result) {
        return new File<>("portfolio", PortfolioTables.SUMMARY, PortfolioTables.levels(runs(result)));
    }

    private static List<CovarianceRun> runs(CovarianceResult result) {
        return result.scores().stream().map(CovarianceScore::run).toList();
    }

    private static String parameters(CovarianceRun run) {
        return run.parameters().entrySet().stream()
                .map(entry -> String.format(Locale.ROOT, "%s=%.6g", entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(" "));
    }

    private interface Entry {
        double of(LatestMatrix matrix, int i, int j);
    }

    private record MatrixRow(CovarianceRun run, int index) {}

    private static File<MatrixRow> matrices(String name, List<CovarianceRun> runs, Entry entry) {
        List<String> assets = runs.get(0).latest().assets();
        List<Table.Column<MatrixRow>> columns = new ArrayList<>();
        columns.add(new Table.Column<>("model", row -> row.run().model()));
        columns.add(new Table.Column<>("series", row -> assets.get(row.index())));
        IntStream.range(0, assets.size())
                .forEach(j -> columns.add(new Table.Column<>(
                        assets.get(j), row -> entry.of(row.run().latest(), row.index(), j))));
        List<MatrixRow> rows = new ArrayList<>();
        runs.forEach(run -> addRows(rows, assets.size(), i -> new MatrixRow(run, i)));
        return new File<>(name, new Table<>(columns), rows);
    }

    private record Loss(String model, String target, double qlike, double averageCorrelation) {}

    private static File<Loss> losses(CovarianceResult result, List<CovarianceRun> runs) {
        List<Loss> rows = new ArrayList<>();
        for (CovarianceRun run : runs) {
            double[] qlikes = run.qlikes();
            double[] correlations = run.averageCorrelations();
            addRows(
                    rows,
                    run.size(),
                    t -> new Loss(run.model(), result.targets().label(t), qlikes[t], correlations[t]));
        }
        Table<Loss> table = Table.<Loss>of()
                .with("model", Loss::model)
                .with("target", Loss::target)
                .with("qlike", Loss::qlike)
                .with("average_correlation", Loss::averageCorrelation);
        return new File<>("covariance-losses.csv", table, rows);
    }

    private static <R> void addRows(List<R> rows, int count, IntFunction<R> row) {
        IntStream.range(0, count).mapToObj(row).forEach(rows::add);
    }
}
