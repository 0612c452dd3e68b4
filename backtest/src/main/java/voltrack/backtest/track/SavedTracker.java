package voltrack.backtest.track;

/**
 * A {@link SeriesTracker} between runs.
 *
 * @param format the format of the state in which it was last saved
 * @param fields its fields
 * @param beforeLastRow its fields before its last row, if the input ended within that row; and otherwise none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record SavedTracker(int format, double[] fields, double[] beforeLastRow) {}
