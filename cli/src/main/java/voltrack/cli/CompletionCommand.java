package voltrack.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code voltrack completion}. */
@Command(
        description = "Print a completion script for bash or zsh.",
        footer = {"%nExample:", "  source <(voltrack completion)"})
final class CompletionCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        command.commandLine()
                .getOut()
                .print(AutoComplete.bash("voltrack", command.root().commandLine()));
        return ExitStatus.DONE;
    }
}
