package voltrack.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The commands, of which only those in use are set up: reading their options is most of start-up. */
final class Commands {
    private static final List<String> NAMES = List.of(
            "backtest", "fit", "size", "inspect", "track", "run", "simulate", "reproduce", "models", "completion");

    private Commands() {}

    /** Adds the command that the first argument names. If it names none, adds them all by description alone. */
    static void addTo(CommandLine root, String... args) {
        String first = args.length == 0 ? "" : args[0];
        for (Class<?> type : types()) {
            String name = type.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
            if (name.equals(first) || first.equals("completion")) {
                root.addSubcommand(name, type);
            } else if (!NAMES.contains(first)) {
                CommandSpec listed = CommandSpec.create();
                listed.usageMessage()
                        .description(type.getAnnotation(Command.class).description());
                root.addSubcommand(name, listed);
            }
        }
    }

    private static List<Class<?>> types() {
        List<Class<?>> types = new ArrayList<>();
        for (String name : NAMES) {
            try {
                types.add(Class.forName(
                        "voltrack.cli." + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Command"));
            } catch (ClassNotFoundException e) {
                // Not every command exists yet.
            }
        }
        return types;
    }
}
