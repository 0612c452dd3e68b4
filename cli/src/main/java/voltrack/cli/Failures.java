package voltrack.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import voltrack.core.spec.Spelling;
import voltrack.core.spec.UsageException;

/** Says why a command ended early, and gives the exit status for it. Only a bug prints a stack trace. */
final class Failures {
    private Failures() {}

    static int badUsage(ParameterException e, PrintWriter err) {
        CommandLine command = e.getCommandLine();
        List<String> unmatched = command.getUnmatchedArguments();
        if (e instanceof UnmatchedArgumentException unknown) {
            unmatched = unknown.getUnmatched();
        }
        String word = unmatched.isEmpty() ? "" : unmatched.get(0);
        if (word.startsWith("--")) {
            err.println(unknown(
                    "option",
                    word.replaceFirst("=.*", ""),
                    command.getCommandSpec().optionsMap().keySet()));
        } else if (!word.isEmpty() && command.getParent() == null) {
            err.println(unknown("command", word, command.getSubcommands().keySet()));
        } else {
            err.println("voltrack: " + e.getMessage());
        }
        err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.UNUSABLE;
    }

    private static String unknown(String noun, String word, Collection<String> known) {
        return "voltrack: unknown " + noun + " '" + word + "'. " + Spelling.hint(word, known);
    }

    static int thrown(Throwable e, PrintWriter err) {
        if (e instanceof UncheckedIOException wrapper && wrapper.getCause() != null) {
            return thrown(wrapper.getCause(), err);
        }
        if (e instanceof UsageException || e instanceof IOException) {
            // These two carry only the path.
            String cause = e instanceof NoSuchFileException
                    ? ": no such file or folder"
                    : e instanceof AccessDeniedException ? ": permission denied" : "";
            err.println("voltrack: " + e.getMessage() + cause);
            return ExitStatus.UNUSABLE;
        }
        if (e instanceof OutOfMemoryError) {
            err.println("voltrack: out of memory with a heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Allow more, as in VOLTRACK_OPTS=-Xmx8g, or use fewer --threads.");
            return ExitStatus.UNUSABLE;
        }
        err.println("voltrack: this is a bug in voltrack. Please report it with the lines below.");
        e.printStackTrace(err);
        return ExitStatus.BUG;
    }
}
