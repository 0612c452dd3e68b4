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
import voltrack.reports.columns.Marks;
import voltrack.reports.table.Format;
import voltrack.reports.table.Table;
import voltrack.reports.table.TableFormat;

/** The CSV files of a covariance backtest. */
public final class CovarianceTables {
    /** One row per model, for the terminal. */
    public static final Table<CovarianceScore> LEADERBOARD = Table.<CovarianceScore>of()
            .with("model", Format.MODEL, score -> score.run().model(), "")
            .with("assets", score -> score.run().assets())
            .with("n", score -> score.run().size())
            .with(
                    "qlike",
                    Format.decimals(3),
                    score -> score.run().qlike(),
                    "The mean of ln det S + x′S⁻¹x, for forecast S and returns x. Lower is better.")
            .titled("Matrix QLIKE")
            .with("frobenius", Format.PLAIN, score -> score.run().frobenius(), "The mean summed square of S - xx′.")
            .with(
                    "min_variance_volatility",
                    Format.PLAIN,
                    score -> score.run().minimumVarianceVolatility(),
                    "The annualized volatility of the portfolio that the model thought safest.")
            .titled("Minimum variance")
            .with(
                    "turnover",
                    Format.percent(1),
                    score -> score.run().turnover(),
                    "The mean change in that portfolio's weights, per period.")
            .with(
                    "dm_p",
                    Format.P_VALUE,
                    score -> score.againstBest().pValue(),
                    "Diebold-Mariano: below 0.05, it differs from the best by more than chance.")
            .titled("DM p")
            .with("mcs_p", Format.P_VALUE, CovarianceScore::mcsP, Marks.CONFIDENCE_SET)
            .titled("MCS p")
            .shown(score -> Marks.confidenceSet(score.mcsP()));

    /** The columns of {@code covariance.csv}. */
    public static final Table<CovarianceScore> SCORES = LEADERBOARD
            .with(
                    "regularized",
                    Format.PLAIN,
                    score -> score.run().regularized(),
                    "Periods whose matrix was singular until it was regularized.")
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

    private record LossRow(String model, String target, double qlike, double averageCorrelation) {}

    private static File<LossRow> losses(CovarianceResult result, List<CovarianceRun> runs) {
        List<LossRow> rows = new ArrayList<>();
        for (CovarianceRun run : runs) {
            double[] qlikes = run.qlikes();
            double[] correlations = run.averageCorrelations();
            addRows(
                    rows,
                    run.size(),
                    t -> new LossRow(run.model(), result.targets().label(t), qlikes[t], correlations[t]));
        }
        Table<LossRow> table = Table.<LossRow>of()
                .with("model", LossRow::model)
                .with("target", LossRow::target)
                .with("qlike", LossRow::qlike)
                .with("average_correlation", LossRow::averageCorrelation);
        return new File<>("covariance-losses.csv", table, rows);
    }

    private static <R> void addRows(List<R> rows, int count, IntFunction<R> row) {
        IntStream.range(0, count).mapToObj(row).forEach(rows::add);
    }
}
