package voltrack.backtest;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.result.DatedIncident;
import voltrack.backtest.result.HorizonResult;
import voltrack.backtest.result.LatestForecast;
import voltrack.backtest.result.ModelFailure;
import voltrack.backtest.result.RiskScore;
import voltrack.backtest.result.Score;
import voltrack.backtest.result.ScoredDates;
import voltrack.backtest.result.ScoredModel;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.result.YearScore;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.backtest.stats.DecisivePeriod;
import voltrack.backtest.stats.DieboldMariano;
import voltrack.backtest.stats.Loss;
import voltrack.backtest.stats.MincerZarnowitz;
import voltrack.backtest.stats.ModelConfidenceSet;
import voltrack.backtest.stats.Sums;
import voltrack.backtest.walk.Forecasts;
import voltrack.backtest.walk.Incident;
import voltrack.core.series.ReturnSeries;
import voltrack.core.series.Timeline;
import voltrack.core.spec.Named;
import voltrack.core.spec.Names;

/** Reduces the forecasts of one series to scores, tests and dates. Each instance is used once. */
final class Summarizer {
    private final BacktestSettings settings;
    private final ReturnSeries series;
    private final Timeline times;

    private final List<Score> scores = new ArrayList<>();
    private final List<RiskScore> risks = new ArrayList<>();
    private final List<LatestForecast> latest = new ArrayList<>();
    private final List<YearScore> years = new ArrayList<>();
    private final List<DatedIncident> incidents = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    Summarizer(BacktestSettings settings, ReturnSeries series) {
        this.settings = settings;
        this.series = series;
        times = series.times();
    }

    SeriesSummary summarize(
            int window,
            List<Named<List<Incident>>> walked,
            List<HorizonResult> horizons,
            List<ModelFailure> failures,
            List<String> departures) {
        notes.addAll(departures);
        for (HorizonResult horizon : horizons) {
            addScores(horizon.models(), horizon.dates());
            addRisks(horizon);
            horizon.models().forEach(model -> addLatest(model, horizon.horizon()));
        }
        walked.forEach(model -> addIncidents(model, window));
        String last = times.label(series.size() - 1);
        return new SeriesSummary(
                series.name(),
                series.size(),
                window,
                last,
                series.isChange(),
                scores,
                risks,
                latest,
                years,
                incidents,
                failures,
                notes);
    }

    private void addScores(List<ScoredModel> models, ScoredDates dates) {
        int horizon = dates.horizon();
        double[] realized = dates.realizedVariances();
        double[][] variances = new double[models.size()][];
        double[][] qlikes = new double[models.size()][];
        double[] means = new double[models.size()];
        for (int i = 0; i < means.length; i++) {
            variances[i] = models.get(i).variances();
            qlikes[i] = Loss.QLIKE.of(variances[i], realized);
            means[i] = Sums.mean(qlikes[i]);
        }
        double[] mcs = new ModelConfidenceSet(settings.seed()).pValues(qlikes, horizon);
        List<String> names = models.stream().map(ScoredModel::name).toList();
        for (int i = 0; i < means.length; i++) {
            List<double[]> losses = new ArrayList<>();
            for (Loss loss : Loss.all()) {
                losses.add(loss.equals(Loss.QLIKE) ? qlikes[i] : loss.of(variances[i], realized));
            }
            scores.add(new Score(
                    series.name(),
                    names.get(i),
                    horizon,
                    dates.size(),
                    times.label(dates.target(0)),
                    times.label(dates.target(dates.size() - 1)),
                    means(losses, 0, dates.size()),
                    rank(means, i),
                    compare(i, names, qlikes, means, horizon),
                    mcs[i],
                    MincerZarnowitz.of(variances[i], realized, horizon)));
            addYears(names.get(i), dates, losses);
        }
        noteDecisivePeriods(names, qlikes, bestOther(means, -1), dates);
    }

    /** A mean loss that is mostly one period's says little about any other period. */
    private void noteDecisivePeriods(List<String> names, double[][] qlikes, int best, ScoredDates dates) {
        Map<Integer, List<String>> decided = new TreeMap<>();
        for (int i = 0; i < qlikes.length; i++) {
            int k = DecisivePeriod.of(qlikes[i], qlikes[best]);
            if (k >= 0) {
                decided.computeIfAbsent(k, period -> new ArrayList<>()).add(names.get(i));
            }
        }
        decided.forEach((k, behind) -> notes.add("one period, " + times.label(dates.target(k))
                + ", makes most of the lead of " + names.get(best) + " over " + Names.list(behind) + " at horizon "
                + dates.horizon() + ", and so weighs on qlike and excess_qlike"));
    }

    private static int rank(double[] means, int model) {
        int rank = 1;
        for (double mean : means) {
            rank += mean < means[model] ? 1 : 0;
        }
        return rank;
    }

    private Score.@Nullable Comparison compare(
            int model, List<String> names, double[][] losses, double[] means, int horizon) {
        int other = settings.benchmark().isPresent()
                ? names.indexOf(settings.benchmark().get())
                : bestOther(means, model);
        return other < 0 || other == model
                ? null
                : new Score.Comparison(names.get(other), DieboldMariano.test(losses[model], losses[other], horizon));
    }

    private static int bestOther(double[] means, int model) {
        int best = -1;
        for (int i = 0; i < means.length; i++) {
            if (i != model && (best < 0 || means[i] < means[best])) {
                best = i;
            }
        }
        return best;
    }

    private void addYears(String model, ScoredDates dates, List<double[]> losses) {
        int from = 0;
        while (from < dates.size() && times.resolution() != Timeline.Resolution.ROW) {
            int year = Timeline.dateTimeOf(times.stamp(dates.target(from))).getYear();
            long nextYear = LocalDate.of(year + 1, 1, 1).toEpochDay() * Timeline.MILLIS_PER_DAY;
            int to = dates.countBefore(times.countBefore(nextYear));
            years.add(new YearScore(series.name(), model, dates.horizon(), year, to - from, means(losses, from, to)));
            from = to;
        }
    }

    private static List<Double> means(List<double[]> losses, int from, int to) {
        Double[] means = new Double[losses.size()];
        Arrays.setAll(means, i -> Sums.of(losses.get(i), from, to) / (to - from));
        return List.of(means);
    }

    private void addRisks(HorizonResult horizon) {
        int[] steps = horizon.dates().steps();
        for (Named<List<RiskForecasts>> model : horizon.risks()) {
            for (RiskForecasts risk : model.value()) {
                risks.add(RiskScore.of(
                        series.name(),
                        series.isChange(),
                        model.name(),
                        risk,
                        steps,
                        k -> times.label(horizon.dates().target(k))));
            }
        }
    }

    private void addLatest(ScoredModel model, int horizon) {
        Forecasts forecasts = model.forecasts();
        int step = forecasts.size() - 1;
        double variance = forecasts.variance(horizon, step);
        if (Double.isNaN(variance)) {
            return;
        }
        StringJoiner flag = new StringJoiner(" ");
        series.flags().forEach(flag::add);
        for (Incident incident : forecasts.incidents()) {
            if (incident.last() == step) {
                flag.add(incident.kind().label());
            }
        }
        latest.add(new LatestForecast(
                series.name(),
                model.name(),
                horizon,
                times.label(forecasts.origin(step)),
                variance,
                series.annualizedVolatility(variance, horizon),
                forecasts.effectiveAlpha(step),
                flag.toString()));
    }

    private void addIncidents(Named<List<Incident>> model, int window) {
        for (Incident incident : model.value()) {
            incidents.add(new DatedIncident(
                    series.name(),
                    model.name(),
                    incident.kind(),
                    times.label(window + incident.first() - 1),
                    times.label(window + incident.last() - 1),
                    incident.count(),
                    incident.reason()));
        }
    }
}
