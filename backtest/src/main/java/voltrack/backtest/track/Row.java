package voltrack.backtest.track;

import voltrack.core.series.Timeline.Resolution;
import voltrack.data.RowStream;

/** A copy of a stream's current row. */
final class Row {
    final long line;
    final long stamp;
    final Resolution resolution;
    final String ticker;
    final double[] values;

    Row(RowStream stream) {
        line = stream.line();
        stamp = stream.stamp();
        resolution = stream.resolution();
        ticker = stream.isLong() ? stream.name(0) : "";
        values = new double[stream.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = stream.value(i);
        }
    }

    String date() {
        return resolution.label(stamp);
    }
}
