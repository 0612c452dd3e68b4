package voltrack.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import voltrack.backtest.track.Tracking;
import voltrack.data.InputFile;
import voltrack.reports.track.EstimateWriter;

@Command(
        description = "Run a recursive estimator over a file or a pipe, one output row per input row.",
        footer = {
            "",
            "Examples:",
            "  voltrack track prices.csv --estimator online-garch --format csv",
            "  tail -f prices.csv | voltrack track --estimator tracker:half-life=20 --state prices.state"
        })
final class TrackCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Default: standard input.")
    private Path file = Path.of("-");

    @Option(
            names = "--estimator",
            paramLabel = "NAME",
            description = "riskmetrics, tracker, adaptive, robust, online-garch, mean, bernoulli, variance, covariance,"
                    + " ar, location or regression; 'voltrack models' lists their options. Default: that of the state,"
                    + " or riskmetrics.")
    private @Nullable String estimator;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "Resume from this file and save to it. Dates already seen are ignored.")
    private @Nullable Path state;

    @Mixin
    private Output output;

    @Mixin
    private InputOptions input;

    @Override
    public Integer call() throws IOException {
        List<String> notes;
        try (EstimateWriter writer =
                new EstimateWriter(output::open, output.out(), line -> output.note("warning: " + line))) {
            notes = Tracking.run(estimator, InputFile.of(file), input.options(), state, writer);
        }
        notes.forEach(output::note);
        return ExitStatus.DONE;
    }
}
