package voltrack.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of the {@code voltrack} command. */
@Command(
        name = "voltrack",
        description = "Walk-forward backtests of volatility and covariance forecasts.",
        footer = {
            "%nExamples:",
            "  voltrack backtest prices.csv    which model forecasts best, and whether its VaR holds",
            "  voltrack size prices.csv        which learning rate to use",
            "  voltrack backtest --help        a command's own options"
        },
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 110)
public final class Main {
    private Main() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) {
        // Otherwise picocli loads java.sql and more, for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        PrintWriter out = writer(FileDescriptor.out, false);
        PrintWriter err = writer(FileDescriptor.err, true);
        int status = run(out, err, args);
        // A pipe that its reader has closed is no failure, but a file on a full disk is.
        if (out.checkError() && !isPipe(FileDescriptor.out)) {
            err.println("voltrack: could not write to standard output");
            // A job's status says whether it was published, which a full log does not change.
            status = args[0].equals("run") ? status : ExitStatus.UNUSABLE;
        }
        System.exit(status);
    }

    private static boolean isPipe(FileDescriptor descriptor) {
        try {
            return new FileOutputStream(descriptor).getChannel().position() < 0;
        } catch (IOException cannotSeek) {
            return true;
        }
    }

    private static PrintWriter writer(FileDescriptor descriptor, boolean flushLines) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8)),
                flushLines);
    }

    /** Runs a command and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine root = new CommandLine(new Main());
        root.getCommandSpec()
                .version("voltrack "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
        Commands.addTo(root, args);
        if (args.length == 0) {
            root.usage(err);
            return ExitStatus.UNUSABLE;
        }
        try {
            return root.setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((e, ignored) -> Failures.badUsage(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> Failures.thrown(e, err))
                    .execute(args);
        } catch (ExceptionInInitializerError e) {
            // Tables are declared as their class loads, which is where a clash with an added metric comes to light.
            return Failures.thrown(Objects.requireNonNullElse(e.getCause(), e), err);
        } catch (OutOfMemoryError e) {
            return Failures.thrown(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }
}
