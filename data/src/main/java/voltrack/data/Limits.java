package voltrack.data;

/** The sizes past which input is refused. They are far above real files, and stop runaway input early. */
final class Limits {
    static final long FILE_BYTES = 8L << 30;
    static final int ROWS = 50_000_000;
    /** Both the columns of a row and the tickers of a long file. */
    static final int SERIES = 200_000;

    static final int CELL_CHARS = 1 << 16;
    static final int ROW_CHARS = 1 << 22;
    /** Lines in which the table must begin. */
    static final int PREAMBLE_LINES = 20_000;
    /** Lines in a row with no data. A spreadsheet may pad a table to its own million rows. */
    static final int IDLE_LINES = 2_000_000;

    private Limits() {}
}
