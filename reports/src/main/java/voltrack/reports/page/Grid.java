package voltrack.reports.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.reports.table.Format;
import voltrack.reports.table.Table;

/** A table that sorts by any column and, once it is long, is searched and shown a page at a time. */
public final class Grid implements Block {
    record Column(String name, Format format, boolean numeric) {}

    /** Rows shown at first; a longer table gets a search box. */
    static final int PAGE = 30;

    final String title;
    final String note;
    final List<Column> columns;
    final List<Block.Setting> meanings;
    final List<List<@Nullable Object>> rows;

    private Grid(
            String title,
            String note,
            List<Column> columns,
            List<List<@Nullable Object>> rows,
            List<Block.Setting> meanings) {
        this.meanings = meanings;
        this.title = title;
        this.note = note;
        this.columns = columns;
        this.rows = rows;
    }

    /** Takes the cells of the rows, in their order. The title may be empty, and a cell may be from {@link Tone#mark}. */
    public static <R> Grid of(String title, Table<R> table, Iterable<R> rows) {
        List<List<@Nullable Object>> cells = new ArrayList<>();
        boolean[] numeric = new boolean[table.columns().size()];
        for (R row : rows) {
            @Nullable Object[] shown = new Object[numeric.length];
            for (int i = 0; i < shown.length; i++) {
                shown[i] = table.columns().get(i).shown().apply(row);
                numeric[i] |= value(shown[i]) instanceof Number || value(shown[i]) instanceof Format.Cell;
            }
            cells.add(Arrays.asList(shown));
        }
        List<Column> columns = new ArrayList<>();
        table.columns()
                .forEach(column -> columns.add(new Column(column.title(), column.format(), numeric[columns.size()])));
        return new Grid(title, "", columns, cells, meanings(table));
    }

    /** This table with a sentence under its title. */
    public Grid note(String note) {
        return new Grid(title, note, columns, rows, meanings);
    }

    /** This table with its meanings under it, or without them where they are given once for several. */
    public Grid explained(boolean explained) {
        return explained ? this : new Grid(title, note, columns, rows, List.of());
    }

    /** The title and meaning of each column that has one. */
    public static List<Block.Setting> meanings(Table<?> table) {
        return table.columns().stream()
                .filter(column -> !column.meaning().isEmpty())
                .map(column -> new Block.Setting(column.title(), column.meaning()))
                .toList();
    }

    static @Nullable Object value(@Nullable Object cell) {
        return cell instanceof Tone.Marked marked ? marked.value() : cell;
    }

    static @Nullable String css(@Nullable Object cell) {
        return cell instanceof Tone.Marked marked && marked.tone() != Tone.NEUTRAL
                ? marked.tone().css()
                : null;
    }
}
