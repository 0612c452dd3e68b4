package voltrack.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import voltrack.backtest.request.BacktestOption;
import voltrack.backtest.request.BacktestRequest;

/** The options that decide a backtest's results: one for each {@link BacktestOption}, under the same name. */
final class BacktestOptions {
    private final SettingOptions<BacktestOption> options = new SettingOptions<>();

    @Spec
    void declare(CommandSpec own) {
        options.addTo(own, BacktestOption.values(), BacktestOption::setting);
    }

    /** The options as given. */
    BacktestRequest request() {
        BacktestRequest request = new BacktestRequest();
        options.given().forEach(request::set);
        return request;
    }
}
