package voltrack.backtest.track;

import java.io.Flushable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;
import voltrack.core.stream.Estimator;
import voltrack.core.stream.Estimators;
import voltrack.data.InputFile;
import voltrack.data.ReadOption;
import voltrack.data.ReadOptions;
import voltrack.data.RowStream;
import voltrack.data.StreamRow;
import voltrack.data.result.Doubt;
import voltrack.data.result.HeaderOnlyException;

/** One run of an estimator over a file or a pipe. */
public final class Tracking {
    /** Where the estimates go. The state is saved only after a flush has succeeded. */
    public interface Sink extends Flushable {
        /** Comes first, with the names of the estimates and whether each row is of one series of a long file. */
        void begin(List<String> columns, boolean isLong) throws IOException;

        /** Takes the estimates after one new row. */
        void write(Estimates row) throws IOException;

        /** Takes doubts about the data: at the end, and on a pipe whenever it runs dry. */
        void warn(List<Doubt> doubts);
    }

    private static final String DEFAULT_ESTIMATOR = "riskmetrics";

    private final Checkpoint from;
    private final RowStream stream;
    private final Stepper stepper;
    private final Sink sink;
    private final @Nullable CheckpointFile state;
    private boolean unsaved;
    /** Kept until the reader returns, since it would take an exception for bad input. */
    private @Nullable IOException outputFailure;

    private Tracking(Checkpoint from, RowStream stream, Stepper stepper, Sink sink, @Nullable CheckpointFile state) {
        this.from = from;
        this.stream = stream;
        this.stepper = stepper;
        this.sink = sink;
        this.state = state;
    }

    /**
     * Runs to the end of the input, and returns notes on how it was read and what was passed over.
     *
     * @param estimator one of {@link Estimators#catalog}; if null, that of the state, or else {@code riskmetrics}
     * @param state the file to resume from and save to, or null for none
     * @throws UsageException for bad input, in which case the state holds no row that the sink has not had
     */
    public static List<String> run(
            @Nullable String estimator, InputFile file, ReadOptions options, @Nullable Path state, Sink sink)
            throws IOException {
        try (CheckpointFile store = state == null ? null : new CheckpointFile(state)) {
            Optional<Checkpoint> saved = store == null ? Optional.empty() : store.read();
            String name = estimator != null
                    ? estimator
                    : saved.map(Checkpoint::estimator).orElse(DEFAULT_ESTIMATOR);
            Estimator recipe = Estimators.catalog().parse(name).value();
            Checkpoint from = saved.orElseGet(() -> beginning(name, recipe, options));
            if (!from.estimator().equals(name)) {
                throw new UsageException(state + " holds the state of '" + from.estimator() + "', not of '" + name
                        + "'; use another --state");
            }
            try (RowStream stream = RowStream.open(file, continuing(from, options))) {
                Stepper stepper = new Stepper(recipe, stream, file.label(), from);
                return new Tracking(from, stream, stepper, sink, store).consume(file);
            } catch (HeaderOnlyException e) {
                return List.of("the input has a header and no rows, so nothing has changed");
            }
        }
    }

    private static Checkpoint beginning(String name, Estimator recipe, ReadOptions options) {
        boolean asWritten = !recipe.ofReturns() && options.get(ReadOption.INPUT).isEmpty();
        return new Checkpoint(name, ReadOptions.DEFAULTS, asWritten, 0, Map.of());
    }

    /** The given options, with what earlier runs settled. */
    private static ReadOptions continuing(Checkpoint from, ReadOptions given) {
        for (ReadOption option : List.of(ReadOption.INPUT, ReadOption.UNIT)) {
            Optional<String> before = from.reading().get(option);
            if (given.get(option).isPresent() && from.asWritten()) {
                throw new UsageException("this estimator is reading the numbers as written, so " + option.flag()
                        + " does not apply. To track log returns, give --input from the first run on");
            }
            if (given.get(option).isPresent()
                    && before.isPresent()
                    && !agree(given.get(option).get(), before.get())) {
                throw new UsageException("the state was made with " + option.flag() + " " + before.get()
                        + "; use another --state to change that");
            }
        }
        // Numbers as written are read as prices, from which the reader infers nothing.
        ReadOptions options = from.asWritten()
                ? from.reading().with(ReadOption.INPUT, "prices").with(ReadOption.WEEKENDS, "keep")
                : from.reading();
        for (Map.Entry<ReadOption, String> option : given.values().entrySet()) {
            boolean isSettled = (option.getKey() == ReadOption.INPUT || option.getKey() == ReadOption.UNIT)
                    && options.get(option.getKey()).isPresent();
            options = isSettled ? options : options.with(option.getKey(), option.getValue());
        }
        return options;
    }

    /** Whether each choice that is given is one that was settled, which says more exactly what {@code changes} meant. */
    private static boolean agree(String given, String settled) {
        Set<String> choices = new HashSet<>();
        for (String item : settled.split(",", -1)) {
            String choice = item.substring(item.lastIndexOf('=') + 1);
            choices.addAll(choice.matches("levels|differences") ? List.of(choice, "changes") : List.of(choice));
        }
        return Arrays.stream(given.split(",", -1))
                .allMatch(item -> choices.contains(
                        item.substring(item.lastIndexOf('=') + 1).strip()));
    }

    private List<String> consume(InputFile file) throws IOException {

        OldestFirst rows = new OldestFirst(stream);
        sink.begin(List.copyOf(stepper.columns), stream.isLong());
        stream.beforeWaiting(this::pause);
        for (StreamRow row = rows.next(); row != null; row = rows.next()) {
            requireOutput();
            StreamRow market = stepper.market(row, rows);
            Estimates estimates;
            try {
                estimates = stepper.take(market);
            } catch (IllegalArgumentException e) {
                throw new UsageException(file.title() + ": line " + market.line() + ": " + e.getMessage(), e);
            }
            if (estimates != null) {
                sink.write(estimates);
            }
            unsaved = true;
        }
        requireOutput();
        sink.flush();
        save();
        warn(true);
        return stepper.incidents.notes(from.asWritten() ? "the numbers as written" : reading());
    }

    private void requireOutput() throws IOException {
        if (outputFailure != null) {
            throw outputFailure;
        }
    }

    private String reading() {
        ReadOptions settled = stream.settled();
        String input = settled.get(ReadOption.INPUT).orElse("");
        return (input.matches("levels|differences") ? "the changes" : "the log returns") + " of input read as " + input
                + settled.get(ReadOption.UNIT).map(unit -> " (" + unit + ")").orElse("");
    }

    /** A pipe may never end, so its state is saved whenever it runs dry: if it has dates, which make a resend safe. */
    private void pause() {
        try {
            sink.flush();
            if (stream.isDry()) {
                warn(false);
                if (stream.resolution() != Resolution.ROW) {
                    save();
                }
            }
        } catch (IOException e) {
            outputFailure = e;
        }
    }

    private void warn(boolean ended) {
        List<Doubt> doubts = new ArrayList<>(stream.drainDoubts());
        doubts.addAll(stepper.trackers.drainDoubts(ended));
        sink.warn(doubts);
    }

    private void save() throws IOException {
        if (state != null && unsaved) {
            state.write(new Checkpoint(
                    from.estimator(),
                    stream.settled(),
                    from.asWritten(),
                    stepper.undatedRows(),
                    stepper.trackers.save()));
            unsaved = false;
        }
    }
}
