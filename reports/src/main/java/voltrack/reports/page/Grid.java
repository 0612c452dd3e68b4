package voltrack.reports.page;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.reports.table.Table;

/** A table that sorts by any column and, once it is long, is searched and shown a page at a time. */
public final class Grid implements Block {
    record Column(String name, Format format, String meaning, boolean numeric) {}

    /** Rows shown at first; a longer table gets a search box. */
    static final int PAGE = 30;

    final String title;
    final String note;
    final List<Column> columns;
    final List<List<@Nullable Object>> rows;

    private Grid(String title, String note, List<Column> columns, List<List<@Nullable Object>> rows) {
        this.title = title;
        this.note = note;
        this.columns = columns;
        this.rows = rows;
    }

    /** Takes the cells of the rows, in their order. The title may be empty, and a cell may be from {@link Tone#mark}. */
    public static <R> Grid of(String title, Table<R> table, Iterable<R> rows) {
        List<List<@Nullable Object>> cells = new ArrayList<>();
        for (R row : rows) {
            cells.add(table.cells(row));
        }
        List<Column> columns = new ArrayList<>();
        for (Table.Column<R> column : table.columns()) {
            boolean numeric = false;
            for (List<@Nullable Object> row : cells) {
                Object value = value(row.get(columns.size()));
                numeric |= value instanceof Number || value instanceof Format.Cell;
            }
            columns.add(new Column(column.name(), Format.PLAIN, "", numeric));
        }
        return new Grid(title, "", columns, cells);
    }

    /** This table with a sentence under its title. */
    public Grid note(String note) {
        return new Grid(title, note, columns, rows);
    }

    /** This table with the named column in a format, and explained in a line unless {@code meaning} is empty. */
    public Grid column(String name, Format format, String meaning) {
        List<Column> changed = new ArrayList<>(columns);
        for (int i = 0; i < changed.size(); i++) {
            if (changed.get(i).name().equals(name)) {
                changed.set(i, new Column(name, format, meaning, columns.get(i).numeric()));
                return new Grid(title, note, changed, rows);
            }
        }
        throw new IllegalArgumentException("no column is named " + name);
    }

    List<Block.Setting> meanings() {
        List<Block.Setting> meanings = new ArrayList<>();
        for (Column column : columns) {
            if (!column.meaning().isEmpty()) {
                meanings.add(new Block.Setting(column.name(), column.meaning()));
            }
        }
        return meanings;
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
