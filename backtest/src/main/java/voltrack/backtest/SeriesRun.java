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
import voltrack.backtest.risk.RiskWalker;
import voltrack.backtest.walk.Forecasts;
import voltrack.backtest.walk.Incident;
import voltrack.backtest.walk.KnownFits;
import voltrack.backtest.walk.Walk;
import voltrack.backtest.walk.Walker;
import voltrack.backtest.walk.Workers;
import voltrack.core.model.FittedModel;
import voltrack.core.model.RiskModel;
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
    private final List<Named<List<Incident>>> incidents = new ArrayList<>();
    private final List<Named<RiskWalker>> riskModels = new ArrayList<>();

    SeriesRun(BacktestSettings settings, SeriesPlan plan) {
        this.settings = settings;
        series = plan.series();
        walk = new Walk(plan.schedule(), settings.horizons());
        notes = new ArrayList<>(plan.notes());
    }

    SeriesResult run(Function<String, KnownFits> knownFits, Workers workers, DoubleConsumer progress) {
        List<ModelResult> external = new ArrayList<>();
        for (Named<Forecasts> given : settings.external().alignedWith(series, walk, notes::add)) {
            external.add(new ModelResult(given.name(), List.of(), given.value()));
        }
        List<ModelResult> models = new ArrayList<>();
        DoubleConsumer ofOneModel =
                share -> progress.accept(share / settings.models().size());
        for (Named<VolatilityModel> model : settings.models()) {
            ModelResult walked = walk(model, knownFits, workers, ofOneModel);
            if (succeeded(model.name(), walked.forecasts().incidents())) {
                models.add(walked);
            }
        }
        if (models.isEmpty()) {
            throw new UsageException(failures.get(0).text());
        }
        int own = models.size();
        models.addAll(external);
        external.forEach(model ->
                incidents.add(new Named<>(model.name(), model.forecasts().incidents())));
        for (Named<RiskModel> model : settings.riskModels()) {
            RiskWalker walked = new RiskWalker(walk, model.value(), series.returns(), settings.levels());
            if (succeeded(model.name(), walked.incidents())) {
                riskModels.add(new Named<>(model.name(), walked));
            }
        }
        List<HorizonResult> horizons = new ArrayList<>();
        for (int horizon : settings.horizons()) {
            horizons.add(lineUp(models, own, horizon));
        }
        Summarizer summarizer = new Summarizer(settings, series);
        return new SeriesResult(
                series,
                models,
                horizons,
                summarizer.summarize(walk.schedule().window(), incidents, horizons, failures, notes));
    }

    private ModelResult walk(
            Named<VolatilityModel> model,
            Function<String, KnownFits> knownFits,
            Workers workers,
            DoubleConsumer progress) {
        try {
            return new ModelResult(
                    model.name(),
                    model.value() instanceof FittedModel fitted ? fitted.parameterNames() : List.of(),
                    walk.run(model.value(), series.returns(), knownFits.apply(model.name()), workers, progress));
        } catch (UsageException e) {
            throw new UsageException("model '" + model.name() + "': " + e.getMessage(), e);
        }
    }

    /** Records a model's incidents, or else its failure. */
    private boolean succeeded(String model, List<Incident> found) {
        Optional<String> failure =
                Walker.failure(found, series.size() - walk.schedule().window() + 1);
        failure.ifPresentOrElse(
                why -> failures.add(new ModelFailure(model, why)), () -> incidents.add(new Named<>(model, found)));
        return failure.isEmpty();
    }

    /** Scores the models on the dates that they all have. An external one that has too few is left out. */
    private HorizonResult lineUp(List<ModelResult> models, int own, int horizon) {
        int all = models.get(0).forecasts().scored(horizon);
        int[] steps = new int[all];
        Arrays.setAll(steps, step -> step);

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
        HorizonReturns outcomes = new HorizonReturns(series.returns(), window, horizon);
        List<ScoredModel> scored = new ArrayList<>();
        List<Named<List<RiskForecasts>>> risks = new ArrayList<>();
        for (ModelResult model : present) {
            Forecasts made = model.forecasts();
            List<RiskForecasts> levels = settings.riskMethod()
                    .forecast(outcomes, made.variances(horizon), made.means(horizon), made::errors, settings.levels());
            scored.add(new ScoredModel(model.name(), made, dates, levels));
            risks.add(new Named<>(model.name(), levels));
        }
        riskModels.forEach(
                model -> risks.add(new Named<>(model.name(), model.value().at(outcomes))));
        return new HorizonResult(dates, scored, risks);
    }
}
