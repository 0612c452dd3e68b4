package voltrack.backtest.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.backtest.track.Follower.Standing;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.spec.UsageException;
import voltrack.core.stream.Estimator;
import voltrack.data.RowStream;
import voltrack.data.ValueKind;

/** Turns each row into observations for its followers, and those into a row of estimates. */
final class Stepper {
    final List<String> columns = new ArrayList<>();
    final Incidents incidents = new Incidents();
    final Followers followers;

    private final RowStream stream;
    private final boolean asWritten;
    private final List<Follower> ofColumns;
    private long undatedRows;

    Stepper(Estimator estimator, RowStream stream, String fileLabel, Checkpoint from) {
        this.stream = stream;
        asWritten = from.asWritten();
        undatedRows = from.undatedRows();
        followers = new Followers(estimator, from.followers());
        List<String> series = new ArrayList<>();
        for (int i = 0; i < stream.size(); i++) {
            series.add(stream.name(i));
        }
        if (estimator.joint() && stream.isLong()) {
            throw new UsageException("this estimator needs a column for each series, not a row for each");
        }
        if (!from.followers().isEmpty() && (stream.resolution() == Resolution.ROW) != (undatedRows > 0)) {
            throw new UsageException("only one of the input and the state has dates; use another --state");
        }
        if (estimator.joint() || series.size() == 1) {
            columns.addAll(estimator.quantities().apply(series));
        } else {
            for (String name : series) {
                estimator.quantities().apply(List.of(name)).forEach(quantity -> columns.add(name + "." + quantity));
            }
        }
        ofColumns = stream.isLong()
                ? List.of()
                : followers.ofColumns(series.equals(List.of(fileLabel)) ? List.of(Followers.UNNAMED) : series);
    }

    long undatedRows() {
        return undatedRows;
    }

    /** The estimates after a row, or null if it was already seen. */
    @Nullable
    Estimates take(Row row) {
        List<Follower> concerned = stream.isLong() ? List.of(followers.named(row.ticker, 1)) : ofColumns;
        int quantities = columns.size() / concerned.size();
        boolean dated = row.resolution != Resolution.ROW;
        double[] estimates = new double[columns.size()];
        Arrays.fill(estimates, Double.NaN);
        boolean isNew = false;
        for (int i = 0; i < concerned.size(); i++) {
            Follower follower = concerned.get(i);
            System.arraycopy(row.values, i, follower.values, 0, follower.values.length);
            Standing standing = dated ? follower.place(row) : Standing.NEW;
            if (standing == Standing.NEW) {
                isNew = true;
                observe(follower, row);
                for (int k = 0; k < quantities; k++) {
                    estimates[i * quantities + k] = follower.estimate.value(k);
                }
            } else if (standing == Standing.REVISED && isComplete(follower.values, row)) {
                incidents.count(Incidents.Kind.REVISED, row);
                for (int k = 0; k < follower.values.length; k++) {
                    follower.rebase(row, k);
                }
            }
        }
        if (!isNew) {
            incidents.count(Incidents.Kind.SEEN, row);
            return null;
        }
        return new Estimates(dated ? row.date() : Long.toString(++undatedRows), row.ticker, estimates);
    }

    private void observe(Follower follower, Row row) {
        double[] values = follower.values;
        if (!isComplete(values, row)) {
            return;
        }
        for (int i = 0; i < values.length; i++) {
            double before = follower.rebase(row, i);
            values[i] = asWritten ? values[i] : stream.logReturn(before, values[i]);
        }
        boolean isFirstPrice = !asWritten && stream.kind() == ValueKind.PRICE && Double.isNaN(values[0]);
        if (!isFirstPrice) {
            follower.estimate.observe(values);
            if (follower.estimate.isHeld()) {
                incidents.count(Incidents.Kind.HELD, row);
            }
        }
    }

    /** Series that are tracked jointly move together or not at all, so that their returns span the same gaps. */
    private boolean isComplete(double[] values, Row row) {
        int usable = 0;
        for (double value : values) {
            if (asWritten ? !Double.isNaN(value) : stream.isUsable(value)) {
                usable++;
            } else if (!Double.isNaN(value)) {
                incidents.count(Incidents.Kind.UNUSABLE, row);
            }
        }
        if (usable > 0 && usable < values.length) {
            incidents.count(Incidents.Kind.INCOMPLETE, row);
        }
        return usable == values.length;
    }
}
