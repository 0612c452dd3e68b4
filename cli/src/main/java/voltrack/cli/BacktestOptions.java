package voltrack.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.covariance.Weights;
import voltrack.backtest.external.ExternalForecasts;
import voltrack.backtest.risk.RiskMethod;
import voltrack.reports.backtest.CovarianceRequest;

/** The options that decide a backtest's results. */
final class BacktestOptions {
    @Option(
            names = "--models",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "Each is name[:option=value]...; see 'voltrack models' (default: "
                    + BacktestSettings.DEFAULT_MODELS + ").")
    List<String> models;

    @Option(
            names = "--covariance-models",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "Covariance models, or none (default: tracker,adaptive,dcc for 2 to 100 series).")
    List<String> covarianceModels;

    @Option(
            names = "--window",
            paramLabel = "N",
            description = "Returns in each fit: a number, expanding, or expanding:N to start from N (default: 1000, or"
                    + " half of a series under 1,250).")
    String window;

    @Option(names = "--refit-every", paramLabel = "N", description = "Periods between refits (default: 1).")
    Integer refitEvery;

    @Option(
            names = "--horizons",
            paramLabel = "1,10",
            split = ",",
            hideParamSyntax = true,
            description = "Periods to forecast over (default: 1).")
    List<Integer> horizons;

    @Option(
            names = "--levels",
            paramLabel = "0.99,0.95",
            split = ",",
            hideParamSyntax = true,
            description = "Levels of value at risk and expected shortfall (default: 0.99,0.975).")
    List<Double> levels;

    @Option(
            names = "--risk-method",
            paramLabel = "METHOD",
            description = "filtered, for filtered historical simulation (default); or model, for its own distribution.")
    RiskMethod riskMethod;

    @Option(
            names = "--benchmark",
            paramLabel = "MODEL",
            description = "The model to test the others against (default: each series' best).")
    String benchmark;

    @Option(
            names = "--external",
            paramLabel = "FILE",
            description = "Your own forecasts, to score beside the models: columns series, target (or origin) and"
                    + " variance. May be repeated.")
    List<Path> external = new ArrayList<>();

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "A portfolio, as series,weight rows, whose risk the covariance models forecast.")
    Path weights;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the bootstrap (default: 1).")
    Long seed;

    /** The files that these options read. */
    List<Path> files() {
        return Stream.concat(external.stream(), Stream.ofNullable(weights)).toList();
    }

    CovarianceRequest covariance() {
        return new CovarianceRequest(
                covarianceModels == null ? List.of() : covarianceModels,
                Optional.ofNullable(weights).map(Weights::read));
    }

    BacktestSettings settings() {
        BacktestSettings.Builder settings = BacktestSettings.builder();
        Optional.ofNullable(models).ifPresent(texts -> texts.forEach(settings::models));
        Optional.ofNullable(window).ifPresent(settings::window);
        Optional.ofNullable(refitEvery).ifPresent(settings::refitEvery);
        Optional.ofNullable(horizons).ifPresent(settings::horizons);
        Optional.ofNullable(levels).ifPresent(settings::levels);
        Optional.ofNullable(riskMethod).ifPresent(settings::riskMethod);
        Optional.ofNullable(benchmark).ifPresent(settings::benchmark);
        Optional.ofNullable(seed).ifPresent(settings::seed);
        return settings.external(ExternalForecasts.read(external)).build();
    }
}
