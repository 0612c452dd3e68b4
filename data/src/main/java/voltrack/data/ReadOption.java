package voltrack.data;

import java.util.Locale;
import java.util.Optional;
import voltrack.core.spec.Setting;

/** Something that the reader would otherwise infer. Its {@link #key} names it on the command line and in a job file. */
public enum ReadOption {
    SERIES("A,B", "The series to keep (default: all)."),
    FROM("DATE", "The first date to keep: 2024, 2024-03 or 2024-03-28."),
    TO("DATE", "The last date to keep."),
    INPUT(
            "KIND",
            "prices, log-returns, simple-returns, or changes for yields, spreads and money. This and the options down to --periods-per-year override what 'voltrack inspect' shows.",
            "prices",
            "log-returns",
            "simple-returns",
            "changes",
            "levels",
            "differences"),
    UNIT(
            "UNIT",
            "The unit of returns: decimal or percent. Set a series apart as in percent,fund=decimal.",
            "decimal",
            "percent"),
    COLUMN("COLUMN", "The column of values, by header or number from 1, or all."),
    DATE_COLUMN("COLUMN", "The column of dates, DATE+TIME, or none."),
    TICKER_COLUMN("COLUMN", "The column that names each row's series, or none."),
    DATE_ORDER("ORDER", "dmy, mdy or ymd.", "dmy", "mdy", "ymd"),
    DATE_ORIGIN(
            "ORIGIN",
            "For dates that count days: spreadsheet, sas (also Stata) or unix (also R).",
            "spreadsheet",
            "sas",
            "unix"),
    TIME_ZONE("ZONE", "The zone for epoch times and offsets, such as Asia/Tokyo."),
    DECIMAL("MARK", "point or comma.", "point", "comma"),
    SEPARATOR("NAME", "comma, semicolon, tab, pipe or space.", "comma", "semicolon", "tab", "pipe", "space"),
    ENCODING("NAME", "The character set, such as windows-1252 (default: UTF-8)."),
    SKIP_LINES("N", "Lines to pass over before looking for the table."),
    HEADER_ROWS("N", "The number of header rows, which may be 0."),
    MISSING("A,B", "Further marks for a missing value; or none, to read -999 and the like as numbers."),
    CORRECTIONS("FILE", "Rows of series,date,action, where the action is a split ratio such as 4:1, drop or keep."),
    WEEKENDS("RULE", "keep or drop Saturdays and Sundays.", "keep", "drop"),
    PERIODS_PER_YEAR("N", "Returns in a year, for annualization."),
    RESAMPLE("daily", "Turn intraday bars into daily returns with their realized variance.", "daily"),
    PROXY(
            "PROXY",
            "Each period's variance, in place of the squared return: a column, parkinson, garman-klass or rogers-satchell."),
    PROXY_KIND("KIND", "What the proxy column holds: variance or volatility.", "variance", "volatility"),
    PROXY_SCALE("FACTOR", "What makes the proxy column decimal and for one period."),
    PROXY_LEVEL(
            "LEVEL",
            "returns, to bring the proxy to the level of past squared returns (default); or given.",
            "returns",
            "given");

    private final String choices;

    private final Setting setting;

    ReadOption(String label, String description, String... choices) {
        setting = new Setting(key(), label, description);
        this.choices = String.join("|", choices);
    }

    /** The option with this key, if there is one. */
    public static Optional<ReadOption> withKey(String key) {
        for (ReadOption option : values()) {
            if (option.key().equals(key)) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    /** The name as typed, such as {@code date-order}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether its value is a list in which {@code name=choice} sets one series apart. */
    boolean isPerSeries() {
        return this == INPUT || this == UNIT;
    }

    /** The allowed values separated by {@code |}, or empty where the value is free. */
    String choices() {
        return choices;
    }

    /** The name on the command line, such as {@code --date-order}. */
    public String flag() {
        return "--" + key();
    }

    /** Its name and help. */
    public Setting setting() {
        return setting;
    }
}
