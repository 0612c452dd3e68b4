package voltrack.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import voltrack.backtest.BacktestSettings;
import voltrack.reports.backtest.BacktestOption;
import voltrack.reports.backtest.BacktestRequest;

/** The options that decide a backtest's results: one for each {@link BacktestOption}, under the same name. */
final class BacktestOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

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
    String refitEvery;

    @Option(
            names = "--horizons",
            paramLabel = "1,10",
            split = ",",
            hideParamSyntax = true,
            description = "Periods to forecast over (default: 1).")
    List<String> horizons;

    @Option(
            names = "--levels",
            paramLabel = "0.99,0.95",
            split = ",",
            hideParamSyntax = true,
            description = "Levels of value at risk and expected shortfall (default: 0.99,0.975).")
    List<String> levels;

    @Option(
            names = "--risk-method",
            paramLabel = "METHOD",
            description = "filtered, for filtered historical simulation (default); or model, for its own distribution.")
    String riskMethod;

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
    List<String> external;

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "A portfolio, as series,weight rows, whose risk the covariance models forecast.")
    String weights;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the bootstrap (default: 1).")
    String seed;

    /** The options as given. */
    BacktestRequest request() {
        BacktestRequest request = new BacktestRequest();
        for (BacktestOption option : BacktestOption.values()) {
            List<String> given = command.findOption("--" + option.key()).originalStringValues();
            if (!given.isEmpty()) {
                request.set(option, given);
            }
        }
        return request;
    }
}
