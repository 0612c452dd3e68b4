package voltrack.backtest.track;

/** The estimates after one row. */
public final class Estimates {
    private final String date;
    private final String series;
    private final double[] values;

    Estimates(String date, String series, double[] values) {
        this.date = date;
        this.series = series;
        this.values = values;
    }

    /** The row's date in ISO 8601, or its number. */
    public String date() {
        return date;
    }

    /** The series that the row belongs to in a long file, and otherwise nothing. */
    public String series() {
        return series;
    }

    /** The estimate in one of the columns that the sink was given, or NaN where there is none. */
    public double value(int column) {
        return values[column];
    }
}
