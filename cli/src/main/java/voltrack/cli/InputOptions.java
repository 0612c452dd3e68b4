package voltrack.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import voltrack.data.Dataset;
import voltrack.data.ReadOption;
import voltrack.data.ReadOptions;

/** The options of every command that reads data: one for each {@link ReadOption}, under the same name. */
final class InputOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--series",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "The series to keep (default: all).")
    List<String> series;

    @Option(names = "--from", paramLabel = "DATE", description = "The first date to keep: 2024, 2024-03 or 2024-03-28.")
    String from;

    @Option(names = "--to", paramLabel = "DATE", description = "The last date to keep.")
    String to;

    @Option(
            names = "--input",
            paramLabel = "KIND",
            description =
                    "prices, log-returns, simple-returns, or changes for yields, spreads and money. This and the options down to --periods-per-year override what 'voltrack inspect' shows.")
    String input;

    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            description = "The unit of returns: decimal or percent. Set a series apart as in percent,fund=decimal.")
    String unit;

    @Option(
            names = "--column",
            paramLabel = "COLUMN",
            description = "The column of values, by header or number from 1, or all.")
    String column;

    @Option(names = "--date-column", paramLabel = "COLUMN", description = "The column of dates, DATE+TIME, or none.")
    String dateColumn;

    @Option(
            names = "--ticker-column",
            paramLabel = "COLUMN",
            description = "The column that names each row's series, or none.")
    String tickerColumn;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "dmy, mdy or ymd.")
    String dateOrder;

    @Option(
            names = "--date-origin",
            paramLabel = "ORIGIN",
            description = "For dates that count days: spreadsheet, sas (also Stata) or unix (also R).")
    String dateOrigin;

    @Option(
            names = "--time-zone",
            paramLabel = "ZONE",
            description = "The zone for epoch times and offsets, such as Asia/Tokyo.")
    String timeZone;

    @Option(names = "--decimal", paramLabel = "MARK", description = "point or comma.")
    String decimal;

    @Option(names = "--separator", paramLabel = "NAME", description = "comma, semicolon, tab, pipe or space.")
    String separator;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The character set, such as windows-1252 (default: UTF-8).")
    String encoding;

    @Option(names = "--skip-lines", paramLabel = "N", description = "Lines to pass over before looking for the table.")
    String skipLines;

    @Option(names = "--header-rows", paramLabel = "N", description = "The number of header rows, which may be 0.")
    String headerRows;

    @Option(
            names = "--missing",
            paramLabel = "A,B",
            description = "Further marks for a missing value; or none, to read -999 and the like as numbers.")
    String missing;

    @Option(names = "--weekends", paramLabel = "RULE", description = "keep or drop Saturdays and Sundays.")
    String weekends;

    @Option(names = "--periods-per-year", paramLabel = "N", description = "Returns in a year, for annualization.")
    String periodsPerYear;

    @Option(
            names = "--corrections",
            paramLabel = "FILE",
            description = "Rows of series,date,action, where the action is a split ratio such as 4:1, drop or keep.")
    String corrections;

    @Option(
            names = "--resample",
            paramLabel = "daily",
            description = "Turn intraday bars into daily returns with their realized variance.")
    String resample;

    @Option(
            names = "--proxy",
            paramLabel = "PROXY",
            description =
                    "Each period's variance, in place of the squared return: a column, parkinson, garman-klass or rogers-satchell.")
    String proxy;

    @Option(
            names = "--proxy-kind",
            paramLabel = "KIND",
            description = "What the proxy column holds: variance or volatility.")
    String proxyKind;

    @Option(
            names = "--proxy-scale",
            paramLabel = "FACTOR",
            description = "What makes the proxy column decimal and for one period.")
    String proxyScale;

    @Option(
            names = "--proxy-level",
            paramLabel = "LEVEL",
            description = "returns, to bring the proxy to the level of past squared returns (default); or given.")
    String proxyLevel;

    /** The options as given. */
    ReadOptions options() {
        ReadOptions options = ReadOptions.DEFAULTS;
        for (ReadOption option : ReadOption.values()) {
            OptionSpec given = command.findOption(option.flag());
            if (!given.originalStringValues().isEmpty()) {
                options = options.with(option, String.join(",", given.originalStringValues()));
            }
        }
        return options;
    }

    /** Reads the files, and prints each failure and serious finding to standard error. */
    Dataset read(List<Path> files) {
        Dataset dataset = Dataset.read(files, options());
        dataset.warnings().forEach(line -> command.commandLine().getErr().println("warning: " + line));
        return dataset;
    }
}
