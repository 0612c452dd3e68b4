package voltrack.data.reading;

/** The sizes past which input is refused. They are far above real files, and stop runaway input early. */
public final class Limits {
    public static final long FILE_BYTES = 8L << 30;
    public static final int ROWS = 50_000_000;
    /** Both the columns of a row and the tickers of a long file. */
    public static final int SERIES = 200_000;

    public static final int CELL_CHARS = 1 << 16;
    public static final int ROW_CHARS = 1 << 22;
    /** Lines in which the table must begin. */
    public static final int PREAMBLE_LINES = 20_000;
    /** Lines in a row with no data. A spreadsheet may pad a table to its own million rows. */
    public static final int IDLE_LINES = 2_000_000;

    private Limits() {}
}
