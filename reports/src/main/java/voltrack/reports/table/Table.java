package voltrack.reports.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a table whose rows are values of type {@code R}. It holds no rows, so they can be streamed.
 *
 * @param columns the columns, from left to right
 */
public record Table<R>(List<Column<R>> columns) {
    /**
     * One column.
     *
     * @param name its header
     * @param cell gives a row's text, number or boolean; null or NaN leaves the cell empty
     */
    public record Column<R>(String name, Function<R, @Nullable Object> cell) {}

    public Table {
        columns = List.copyOf(columns);
    }

    /** A table with no columns yet. */
    public static <R> Table<R> of() {
        return new Table<>(List.of());
    }

    /** This table with one more column on the right. */
    public Table<R> with(String name, Function<R, @Nullable Object> cell) {
        List<Column<R>> more = new ArrayList<>(columns);
        more.add(new Column<>(name, cell));
        return new Table<>(more);
    }

    /** The headers. */
    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    /** One row's cells, with null for an empty one. */
    public List<@Nullable Object> cells(R row) {
        @Nullable Object[] cells = new Object[columns.size()];
        for (int i = 0; i < cells.length; i++) {
            Object cell = columns.get(i).cell().apply(row);
            cells[i] = cell instanceof Double number && number.isNaN() ? null : cell;
        }
        return Arrays.asList(cells);
    }
}
