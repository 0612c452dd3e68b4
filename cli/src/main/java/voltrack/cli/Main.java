package voltrack.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import voltrack.core.spec.UsageException;

/** Chooses the command, and turns its outcome into a message and an exit status. */
@Command(
        name = "voltrack",
        description = "Walk-forward backtests of volatility and covariance forecasts.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 110)
public final class Main {
    private static final List<String> COMMANDS =
            List.of("backtest", "fit", "size", "inspect", "track", "run", "simulate", "reproduce", "models");

    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        System.exit(run(writer(FileDescriptor.out, false), writer(FileDescriptor.err, true), args));
    }

    private static PrintWriter writer(FileDescriptor descriptor, boolean flushLines) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8)),
                flushLines);
    }

    /** Runs a command and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine commandLine = new CommandLine(new Main());
        // Reading a command's annotations is a good part of start-up, so only the one in use is loaded.
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            try {
                String type = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "Command";
                commandLine.addSubcommand(name, Class.forName("voltrack.cli." + type));
            } catch (ClassNotFoundException e) {
                // Not every command exists yet.
            }
        }
        int status = commandLine
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, ignored) -> badUsage(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(e, err))
                .execute(args);
        out.flush();
        err.flush();
        return status;
    }

    private static int badUsage(ParameterException e, PrintWriter err) {
        err.println("voltrack: " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.UNUSABLE;
    }

    private static int failure(Exception e, PrintWriter err) {
        if (e instanceof UsageException || e instanceof IOException || e instanceof UncheckedIOException) {
            err.println("voltrack: " + e.getMessage());
            return ExitStatus.UNUSABLE;
        }
        err.println("voltrack: this is a bug in voltrack. Please report it with the lines below.");
        e.printStackTrace(err);
        return ExitStatus.BUG;
    }
}
