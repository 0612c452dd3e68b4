package voltrack.data;

import voltrack.core.series.Timeline.Resolution;

/** One row of a {@link RowStream}. Immutable. */
public final class StreamRow {
    private final long line;
    private final long stamp;
    private final Resolution resolution;
    private final String ticker;
    private final int[] valuePlaces;

    /** As {@code ColumnGroup.places} lays them out. */
    final double[] numbers;

    /** The column of the last cell, if the input ends within it; and otherwise -1. */
    final int cutColumn;

    StreamRow(
            long line,
            long stamp,
            Resolution resolution,
            String ticker,
            int[] valuePlaces,
            double[] numbers,
            int cutColumn) {
        this.line = line;
        this.stamp = stamp;
        this.resolution = resolution;
        this.ticker = ticker;
        this.valuePlaces = valuePlaces;
        this.numbers = numbers;
        this.cutColumn = cutColumn;
    }

    /** The line on which it begins, from 1. */
    public long line() {
        return line;
    }

    /** Its time, or its number from 1 if the input is undated. */
    public long stamp() {
        return stamp;
    }

    /** What the stamp stands for. */
    public Resolution resolution() {
        return resolution;
    }

    /** The stamp in ISO 8601, or the row's number. */
    public String date() {
        return resolution.label(stamp);
    }

    /** The series that it belongs to in a long file, and otherwise nothing. */
    public String ticker() {
        return ticker;
    }

    /** A series' number as written, or NaN if it is missing. One with a percent sign is a fraction. */
    public double value(int series) {
        return numbers[valuePlaces[series]];
    }

    /** How many numbers it holds, those beside the values included. */
    public int width() {
        return numbers.length;
    }

    /** Whether the input ends within it, so that it may have been cut short. */
    public boolean isUnfinished() {
        return cutColumn >= 0;
    }
}
