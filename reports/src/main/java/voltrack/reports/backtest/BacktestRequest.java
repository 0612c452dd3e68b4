package voltrack.reports.backtest;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.covariance.Weights;
import voltrack.backtest.external.ExternalForecasts;
import voltrack.backtest.risk.RiskMethod;
import voltrack.core.spec.UsageException;

/** Turns options as they were typed into a {@link BacktestExport}. Whatever is not set keeps its default. */
public final class BacktestRequest {
    private final BacktestSettings.Builder settings = BacktestSettings.builder();
    private final List<Path> files = new ArrayList<>();
    private List<String> covarianceModels = List.of();
    private Optional<Weights> weights = Optional.empty();

    /**
     * Sets an option, and reads the files that it names.
     *
     * @throws UsageException if the option does not take those values
     */
    public BacktestRequest set(BacktestOption option, List<String> values) {
        Typed typed = new Typed(option.key(), values);
        List<Path> paths = option.namesFiles() ? values.stream().map(Path::of).toList() : List.of();
        files.addAll(paths);
        switch (option) {
            case MODELS -> typed.items().forEach(settings::models);
            case COVARIANCE_MODELS -> covarianceModels = typed.items();
            case WINDOW -> settings.window(typed.text());
            case REFIT_EVERY -> settings.refitEvery(typed.whole());
            case HORIZONS -> settings.horizons(typed.wholes());
            case LEVELS -> settings.levels(typed.numbers());
            case RISK_METHOD -> settings.riskMethod(typed.choice(List.of(RiskMethod.values())));
            case BENCHMARK -> settings.benchmark(typed.text());
            case EXTERNAL -> settings.external(ExternalForecasts.read(paths));
            case WEIGHTS -> weights = Optional.of(Weights.read(Path.of(typed.text())));
            case SEED -> settings.seed(typed.seed());
        }
        return this;
    }

    /** The files that the options name. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    /**
     * The backtest, with the {@code details} and {@code command} of {@link BacktestExport}.
     *
     * @throws UsageException if a value is out of range
     */
    public BacktestExport export(boolean details, List<String> command) {
        return new BacktestExport(settings.build(), new CovarianceRequest(covarianceModels, weights), details, command);
    }
}
