package voltrack.data;

import java.util.Locale;
import java.util.Optional;

/** Something that the reader would otherwise infer. Its {@link #key} names it on the command line and in a job file. */
public enum ReadOption {
    /** The names of the series to keep, separated by commas. */
    SERIES,
    /** The first date to keep, as {@code 2024}, {@code 2024-03} or {@code 2024-03-28}. */
    FROM,
    /** The last date to keep, spelt like {@link #FROM}. */
    TO,
    /**
     * What the values are. {@code changes} is {@code levels} or {@code differences}, as the values show. One series is set
     * apart as in {@code prices,DE10Y=changes}.
     */
    INPUT("prices", "log-returns", "simple-returns", "changes", "levels", "differences"),
    /** The unit of returns. One series is set apart as in {@code percent,fund=decimal}. */
    UNIT("decimal", "percent"),
    /** The column that holds each instrument's values: its header, its number from 1, or {@code all}. */
    COLUMN,
    /** The column of dates, or {@code none}. Date and time in separate columns are joined by {@code +}. */
    DATE_COLUMN,
    /** The column that names each row's instrument, or {@code none}. */
    TICKER_COLUMN,
    /** The order of day, month and year in a date. */
    DATE_ORDER("dmy", "mdy", "ymd"),
    /** What a date that is a count of days counts from. */
    DATE_ORIGIN("spreadsheet", "sas", "unix"),
    /** The zone to which epoch times and times with an offset are converted, such as {@code Asia/Tokyo}. */
    TIME_ZONE,
    /** The decimal mark. */
    DECIMAL("point", "comma"),
    /** What separates cells. */
    SEPARATOR("comma", "semicolon", "tab", "pipe", "space"),
    /** The name of the character set. */
    ENCODING,
    /** The number of lines to pass over before looking for the table. */
    SKIP_LINES,
    /** The number of header rows, which may be 0. */
    HEADER_ROWS,
    /** Further marks for a missing value, separated by commas. With {@code none}, codes such as -999 are numbers. */
    MISSING,
    /** A file of {@code series,date,action} rows, where the action is a split ratio, {@code drop} or {@code keep}. */
    CORRECTIONS,
    /** What to do with Saturdays and Sundays. */
    WEEKENDS("keep", "drop"),
    /** The number of returns in a year, for annualization. */
    PERIODS_PER_YEAR,
    /** Turns intraday bars into daily returns with their realized variance. */
    RESAMPLE("daily"),
    /** The measure of each period's variance: a column, or a range estimator. */
    PROXY,
    /** What the proxy column holds. */
    PROXY_KIND("variance", "volatility"),
    /** What the proxy column is multiplied by to be decimal and for one period. */
    PROXY_SCALE,
    /** Whether the proxy is brought to the level of past squared returns, or left as given. */
    PROXY_LEVEL("returns", "given");

    private final String choices;

    ReadOption(String... choices) {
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
}
