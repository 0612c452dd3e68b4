package voltrack.backtest.covariance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import voltrack.backtest.walk.Incident;
import voltrack.backtest.walk.Walker;
import voltrack.core.covariance.Covariance;
import voltrack.core.covariance.CovarianceForecaster;
import voltrack.core.covariance.CovarianceModel;
import voltrack.core.covariance.Panel;
import voltrack.core.spec.Named;
import voltrack.core.spec.Names;

/**
 * One model's walk through a panel. Immutable. It keeps a few numbers for each of the {@link CovarianceResult#targets}
 * and one matrix, tomorrow's.
 */
public final class CovarianceRun {
    private final String model;
    private final int assets;
    private final double periodsPerYear;
    private final double[] qlikes;
    private final double[] frobenius;
    private final double[] averageCorrelations;
    private final MinimumVariance minimumVariance;
    private final BitSet regularizedPeriods = new BitSet();
    private final LatestMatrix latest;
    private final Optional<PortfolioRisk> portfolio;
    private final SortedMap<String, Double> parameters;
    private final List<String> notes;

    /** Why it cannot be scored, if it cannot. */
    final Optional<String> failure;

    CovarianceRun(Named<CovarianceModel> named, ScoredRows rows, Optional<Portfolio> holdings) {
        Panel panel = rows.panel();
        model = named.name();
        assets = rows.assets();
        periodsPerYear = panel.periodsPerYear();
        qlikes = new double[rows.size()];
        frobenius = new double[rows.size()];
        averageCorrelations = new double[rows.size()];
        minimumVariance = new MinimumVariance(panel.names().size());
        PortfolioPath path =
                holdings.map(held -> new PortfolioPath(panel, held)).orElse(null);
        BitSet regularizedAssets = new BitSet();

        CovarianceWalker walker = new CovarianceWalker(named.value(), panel, rows.first(), (forecast, row) -> {
            if (row == panel.rows()) {
                return;
            }
            int[] alive = panel.head(row).alive();
            int period = rows.indexOf(row);
            if (period >= 0) {
                double[] returns = rows.returns(row, alive);
                qlikes[period] = forecast.qlike(returns);
                frobenius[period] = forecast.frobenius(returns);
                averageCorrelations[period] = forecast.averageCorrelation();
                minimumVariance.add(forecast, alive, returns, rows.mostTraded(returns, alive));
                regularizedPeriods.set(period, markRegularized(forecast, alive, regularizedAssets));
            }
            if (path != null) {
                path.add(forecast, alive, row);
            }
        });
        List<Incident> incidents = walker.walk();
        failure = Walker.failure(incidents, panel.rows() - rows.first() + 1);
        Covariance tomorrow = walker.tomorrow();
        markRegularized(tomorrow, panel.alive(), regularizedAssets);
        latest = new LatestMatrix(tomorrow, panel);
        portfolio = Optional.ofNullable(path).map(walked -> walked.finish(tomorrow));
        parameters = Collections.unmodifiableSortedMap(new TreeMap<>(
                walker.forecaster().map(CovarianceForecaster::parameters).orElse(Map.of())));
        List<String> own = new ArrayList<>(
                walker.forecaster().map(CovarianceForecaster::notes).orElse(List.of()));
        if (!incidents.isEmpty()) {
            own.add("It had no forecast in "
                    + incidents.stream().mapToInt(Incident::count).sum()
                    + " of its periods, so the tracker's stood in; first after "
                    + panel.times().label(rows.first() + incidents.get(0).first() - 1) + ", because "
                    + incidents.get(0).reason() + ".");
        }
        notes = withRegularization(own, regularizedAssets, panel);
    }

    private static boolean markRegularized(Covariance forecast, int[] alive, BitSet assets) {
        boolean any = false;
        for (int i = 0; i < alive.length; i++) {
            if (forecast.isRegularized(i)) {
                assets.set(alive[i]);
                any = true;
            }
        }
        return any;
    }

    private List<String> withRegularization(List<String> own, BitSet regularized, Panel panel) {
        List<String> all = new ArrayList<>(own);
        if (!regularized.isEmpty()) {
            all.add("The matrix was singular and was regularized in " + regularized() + " of " + size()
                    + " periods, by adding a few millionths to the variance of: "
                    + Names.list(
                            regularized.stream().mapToObj(panel.names()::get).toList()) + ".");
        }
        return List.copyOf(all);
    }

    /** The model's name, as it was typed. */
    public String model() {
        return model;
    }

    /** The number of assets that were in a scored forecast. */
    public int assets() {
        return assets;
    }

    /** The number of scored periods. */
    public int size() {
        return qlikes.length;
    }

    /** The mean of ln det S + x' S^-1 x. */
    public double qlike() {
        return Arrays.stream(qlikes).average().orElseThrow();
    }

    /** A copy of each period's QLIKE. */
    public double[] qlikes() {
        return qlikes.clone();
    }

    /** The mean of the summed squares of S - x x'. */
    public double frobenius() {
        return Arrays.stream(frobenius).average().orElseThrow();
    }

    /** A copy of each period's forecast of the mean correlation over pairs: NaN while only one asset is alive. */
    public double[] averageCorrelations() {
        return averageCorrelations.clone();
    }

    /** The annualized root mean squared return of the minimum-variance portfolio, when most assets traded. */
    public double minimumVarianceVolatility() {
        return Math.sqrt(minimumVariance.meanSquaredReturn() * periodsPerYear);
    }

    /** The mean, per period, of the summed absolute changes in that portfolio's weights. */
    public double turnover() {
        return minimumVariance.turnover();
    }

    /** The number of scored periods whose matrix was singular until it was regularized. */
    public int regularized() {
        return regularizedPeriods.cardinality();
    }

    /** The next, unscored forecast. */
    public LatestMatrix latest() {
        return latest;
    }

    /** The risk of the given portfolio, if there was one. */
    public Optional<PortfolioRisk> portfolio() {
        return portfolio;
    }

    /** The rates, shrinkage and fitted values behind the latest forecast. */
    public SortedMap<String, Double> parameters() {
        return parameters;
    }

    /** Whole sentences on regularization and failed fits. */
    public List<String> notes() {
        return notes;
    }
}
