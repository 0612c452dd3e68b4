package voltrack.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import voltrack.backtest.reproduce.Experiment;
import voltrack.reports.folder.OutputFolder;
import voltrack.reports.reproduce.CheckRow;
import voltrack.reports.reproduce.ReproducePage;

@Command(
        description = "Redraw the figures of both papers, with theory beside measurement.",
        footer = {"", "Example:", "  voltrack reproduce --out papers"})
final class ReproduceCommand implements Callable<Integer> {
    // A folder of its own, so that it does not replace a backtest's results.
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for the page. Default: voltrack-report/papers.")
    private Path out = Path.of("voltrack-report", "papers");

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every draw. Default: 1.")
    private long seed = 1;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        try (OutputFolder folder = OutputFolder.open(out, "reproduce")) {
            List<Experiment> experiments = Experiment.all(seed);
            List<CheckRow> checks = CheckRow.of(experiments);
            ReproducePage.of(experiments, seed).write(folder.writer("report.html"));
            folder.table("checks.csv", CheckRow.TABLE, checks);
            folder.publish();
            output.table(CheckRow.TABLE, checks);
            output.note("Report: " + folder.path("report.html"));
        }
        return ExitStatus.DONE;
    }
}
