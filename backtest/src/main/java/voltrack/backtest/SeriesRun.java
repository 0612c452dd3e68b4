package voltrack.backtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import voltrack.backtest.result.HorizonResult;
import voltrack.backtest.result.ModelFailure;
import voltrack.backtest.result.ModelResult;
import voltrack.backtest.result.ScoredDates;
import voltrack.backtest.result.ScoredModel;
import voltrack.backtest.result.SeriesResult;
import voltrack.backtest.risk.HorizonReturns;
import voltrack.backtest.risk.RiskForecasts;
import voltrack.backtest.risk.RiskMethod;
import voltrack.backtest.walk.Forecasts;
import voltrack.backtest.walk.Incident;
import voltrack.backtest.walk.Walk;
import voltrack.backtest.walk.Workers;
import voltrack.core.model.Fit;
import voltrack.core.model.FittedModel;
import voltrack.core.model.VolatilityModel;
import voltrack.core.series.ReturnSeries;
import voltrack.core.spec.Named;
import voltrack.core.spec.UsageException;

/** Walks every model through one series, and lines up their forecasts at each horizon. */
final class SeriesRun {
    private final BacktestSettings settings;
    private final ReturnSeries series;
    private final Walk walk;
    private final List<String> notes;
    private final List<ModelFailure> failures = new ArrayList<>();

    SeriesRun(BacktestSettings settings, SeriesPlan plan) {
        this.settings = settings;
        series = plan.series();
        walk = new Walk(plan.schedule(), settings.horizons());
        notes = new ArrayList<>(plan.notes());
    }

    SeriesResult run(Function<String, List<Fit>> knownFits, Workers workers, DoubleConsumer progress) {
        List<ModelResult> external = new ArrayList<>();
        for (Named<Forecasts> given : settings.external().alignedWith(series, walk, notes::add)) {
            external.add(new ModelResult(given.name(), List.of(), given.value()));
        }
        List<ModelResult> models = new ArrayList<>();
        DoubleConsumer ofOneModel =
                share -> progress.accept(share / settings.models().size());
        for (Named<VolatilityModel> model : settings.models()) {
            ModelResult walked = walk(model, knownFits, workers, ofOneModel);
            failureOf(walked).ifPresentOrElse(failures::add, () -> models.add(walked));
        }
        if (models.isEmpty()) {
            throw new UsageException(failures.get(0).text());
        }
        models.addAll(external);
        List<HorizonResult> horizons = new ArrayList<>();
        for (int horizon : settings.horizons()) {
            horizons.add(lineUp(models, horizon));
        }
        Summarizer summarizer = new Summarizer(settings, series);
        return new SeriesResult(series, models, horizons, summarizer.summarize(models, horizons, failures, notes));
    }

    private ModelResult walk(
            Named<VolatilityModel> model,
            Function<String, List<Fit>> knownFits,
            Workers workers,
            DoubleConsumer progress) {
        try {
            if (model.value() instanceof FittedModel fitted) {
                Forecasts forecasts =
                        walk.run(fitted, series.returns(), knownFits.apply(model.name()), workers, progress);
                return new ModelResult(model.name(), fitted.parameterNames(), forecasts);
            }
            Forecasts forecasts = walk.run(model.value(), series.returns());
            progress.accept(1);
            return new ModelResult(model.name(), List.of(), forecasts);
        } catch (UsageException e) {
            throw new UsageException("model '" + model.name() + "': " + e.getMessage(), e);
        }
    }

    /** Where most forecasts are stand-ins, a score would be theirs and not the model's. */
    private static Optional<ModelFailure> failureOf(ModelResult model) {
        Forecasts forecasts = model.forecasts();
        int missing = forecasts.count(Incident.Kind.NO_FORECAST);
        return forecasts.incidents().stream()
                .filter(incident -> 2 * missing > forecasts.size() && incident.kind() == Incident.Kind.NO_FORECAST)
                .findFirst()
                .map(first -> new ModelFailure(
                        model.name(),
                        missing + " of its " + forecasts.size() + " forecasts are missing, the first because "
                                + first.reason()));
    }

    /** Scores the models on the dates that they all have. An external one that has too few is left out. */
    private HorizonResult lineUp(List<ModelResult> models, int horizon) {
        int all = models.get(0).forecasts().scored(horizon);
        int[] steps = new int[all];
        Arrays.setAll(steps, step -> step);
        int own = settings.models().size() - failures.size();
        List<ModelResult> present = new ArrayList<>(models.subList(0, own));
        for (ModelResult external : models.subList(own, models.size())) {
            double[] variances = external.forecasts().variances(horizon);
            int[] common =
                    Arrays.stream(steps).filter(step -> variances[step] > 0).toArray();
            if (common.length >= SeriesPlan.LEAST_SCORED) {
                steps = common;
                present.add(external);
            } else {
                notes.add("'" + external.name() + "' is left out at horizon " + horizon + ": it has " + common.length
                        + " forecasts on the scored dates, and the minimum is " + SeriesPlan.LEAST_SCORED);
            }
        }
        if (steps.length < all) {
            notes.add("at horizon " + horizon + ", all models are scored on the " + steps.length + " of " + all
                    + " dates that the external forecasts cover");
        }
        int window = walk.schedule().window();
        ScoredDates dates = new ScoredDates(series.returns(), window, horizon, steps);
        HorizonReturns risk = new HorizonReturns(series.returns(), window, horizon);
        List<ScoredModel> scored = new ArrayList<>();
        for (ModelResult model : present) {
            scored.add(
                    new ScoredModel(model.name(), model.forecasts(), dates, risks(risk, model.forecasts(), horizon)));
        }
        return new HorizonResult(dates, scored);
    }

    private List<RiskForecasts> risks(HorizonReturns risk, Forecasts forecasts, int horizon) {
        double[] variances = forecasts.variances(horizon);
        double[] means = forecasts.means(horizon);
        return settings.riskMethod() == RiskMethod.FILTERED
                ? risk.filtered(variances, means, settings.levels())
                : risk.parametric(variances, means, forecasts::errors, settings.levels());
    }
}
