package voltrack.reports.page;

import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** A matrix in colour, with a tooltip: blue below zero, white at it and red above. NaN is a grey cell. */
public final class HeatMap implements Block {
    final String title;
    final String note;
    final List<String> rows;
    final List<String> columns;
    /** Row by row. */
    final double[] values;

    private HeatMap(String title, String note, List<String> rows, List<String> columns, double[] values) {
        this.title = title;
        this.note = note;
        this.rows = rows;
        this.columns = columns;
        this.values = values;
    }

    /** The matrix whose cell at a row index and a column index is given by {@code value}. */
    public static HeatMap of(
            String title, List<String> rows, List<String> columns, ToDoubleBiFunction<Integer, Integer> value) {
        double[] values = new double[rows.size() * columns.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = value.applyAsDouble(i / columns.size(), i % columns.size());
        }
        return new HeatMap(title, "", List.copyOf(rows), List.copyOf(columns), values);
    }

    /** This map with a sentence on how to read it. */
    public HeatMap note(String note) {
        return new HeatMap(title, note, rows, columns, values);
    }
}
