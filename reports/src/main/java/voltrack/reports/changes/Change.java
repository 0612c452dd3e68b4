package voltrack.reports.changes;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import voltrack.reports.table.Table;

/**
 * One thing that is not as it was in the last run.
 *
 * @param kind what sort of thing
 * @param subject what it is about
 * @param value a move's relative size, the number of breaches, a stale series' age in days, or the new alpha; else NaN
 * @param message the change in a sentence
 * @param alert whether a rule of the job fired on it
 * @param dates the dates of the breaches, the split or the gap; else none
 */
public record Change(Kind kind, Subject subject, double value, String message, boolean alert, List<String> dates)
        implements Serializable {
    /** The columns of {@code changes.csv}. */
    public static final Table<Change> TABLE = Table.<Change>of()
            .with("kind", change -> change.kind.label())
            .with("series", change -> change.subject.series)
            .with("model", change -> change.subject.model)
            .with("horizon", change -> change.subject.horizon)
            .with("level", change -> change.subject.level)
            .with("value", Change::value)
            .with("alert", Change::alert)
            .with("message", Change::message)
            .with("dates", change -> String.join(";", change.dates));

    public Change {
        dates = List.copyOf(dates);
    }

    Change(Kind kind, Subject subject, double value, String message, boolean alert) {
        this(kind, subject, value, message, alert, List.of());
    }

    /** The sorts of change, in the order in which they are listed. */
    public enum Kind {
        /** A run on the same inputs as the last, whose changes it keeps. */
        REPEAT,
        /** A series that was scored lately and is not now. */
        MISSING,
        /** History that is not as it was. */
        REVISED,
        /** No new data. */
        STALE,
        /** A split, adjusted for or suspected. */
        SPLIT,
        /** A return that spans more than one period. */
        GAP,
        /** Losses beyond the value at risk that have not been told. */
        BREACH,
        /** Breaches that were told, and no longer are breaches. */
        WITHDRAWN,
        /** Another Basel zone. */
        ZONE,
        /** A large move in a volatility forecast. */
        MOVE,
        /** Another model with the lowest QLIKE. */
        BEST_MODEL,
        /** A recommended alpha that left its interval. */
        ALPHA,
        /** A series that was not scored last time. */
        ADDED,
        /** A setting of the job. */
        SETTING,
        /** Stored state that could not be used. */
        STATE;

        /** The name used in tables, and for the alert rule. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * What a change is about. Each part is null where it does not apply.
     *
     * @param series the series' name
     * @param model the model as it was typed
     * @param horizon the number of periods forecast over
     * @param level the level of value at risk
     */
    public record Subject(
            @Nullable String series,
            @Nullable String model,
            @Nullable Integer horizon,
            @Nullable Double level) implements Serializable {
        static Subject of(@Nullable String series) {
            return new Subject(series, null, null, null);
        }
    }

    /** A change to a series as a whole or, given null, to the run. */
    static Change to(@Nullable String series, Kind kind, String message, boolean alert) {
        return new Change(kind, Subject.of(series), Double.NaN, message, alert);
    }

    /** Stored state of a series or, given null, of the run, that could not be used. */
    public static Change ofState(@Nullable String series, String message) {
        return to(series, Kind.STATE, message, false);
    }

    /** The change in one line. */
    public String text() {
        return kind.label() + ": " + (subject.series == null ? "" : subject.series + ": ")
                + (subject.model == null
                        ? ""
                        : subject.model
                                + (subject.horizon == null || subject.horizon == 1
                                        ? ""
                                        : ", horizon " + subject.horizon)
                                + ": ")
                + message;
    }

    /** Its fields as text, to be stored. */
    List<String> fields() {
        return Stream.concat(
                        Stream.of(
                                        kind,
                                        subject.series,
                                        subject.model,
                                        subject.horizon,
                                        subject.level,
                                        value,
                                        message,
                                        alert)
                                .map(field -> Objects.toString(field, "")),
                        dates.stream())
                .toList();
    }

    static Change ofFields(List<String> fields) {
        Subject subject = new Subject(
                orNull(fields.get(1), text -> text),
                orNull(fields.get(2), text -> text),
                orNull(fields.get(3), Integer::valueOf),
                orNull(fields.get(4), Double::valueOf));
        return new Change(
                Kind.valueOf(fields.get(0)),
                subject,
                Double.parseDouble(fields.get(5)),
                fields.get(6),
                Boolean.parseBoolean(fields.get(7)),
                fields.subList(8, fields.size()));
    }

    private static <T> @Nullable T orNull(String field, Function<String, T> parser) {
        return field.isEmpty() ? null : parser.apply(field);
    }
}
