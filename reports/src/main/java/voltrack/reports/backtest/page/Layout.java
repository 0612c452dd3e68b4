package voltrack.reports.backtest.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import voltrack.reports.page.Block;
import voltrack.reports.page.Format;
import voltrack.reports.page.Grid;
import voltrack.reports.table.Table;

/** The columns of a table, each with its format and meaning. Immutable. */
final class Layout<R> {
    private record Style(String name, Format format, String meaning) {}

    private final Table<R> table;
    private final List<Style> styles;

    private Layout(Table<R> table, List<Style> styles) {
        this.table = table;
        this.styles = styles;
    }

    static <R> Layout<R> of(String name, Format format, Function<R, @Nullable Object> cell) {
        return new Layout<R>(Table.of(), List.of()).with(name, format, cell, "");
    }

    Layout<R> with(String name, Function<R, @Nullable Object> cell) {
        return with(name, Format.PLAIN, cell, "");
    }

    Layout<R> with(String name, Format format, Function<R, @Nullable Object> cell, String meaning) {
        List<Style> more = new ArrayList<>(styles);
        more.add(new Style(name, format, meaning));
        return new Layout<>(table.with(name, cell), more);
    }

    List<Block.Setting> meanings() {
        return styles.stream()
                .filter(style -> !style.meaning().isEmpty())
                .map(style -> new Block.Setting(style.name(), style.meaning()))
                .toList();
    }

    /** The table, with its meanings under it unless they are given once for several. */
    Grid grid(String title, List<R> rows, boolean explained) {
        Grid grid = Grid.of(title, table, rows);
        for (Style style : styles) {
            grid = grid.column(style.name(), style.format(), explained ? style.meaning() : "");
        }
        return grid;
    }
}
