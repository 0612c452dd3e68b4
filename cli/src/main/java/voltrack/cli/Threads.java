package voltrack.cli;

import picocli.CommandLine.Option;
import voltrack.backtest.walk.Workers;

/** The option of every command that works in parallel. */
final class Threads {
    @Option(names = "--threads", paramLabel = "N", description = "Results do not depend on it (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    Workers start() {
        return new Workers(threads);
    }
}
