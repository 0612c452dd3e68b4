package voltrack.reports.table;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import voltrack.core.spec.Names;

/** Aligned columns for a terminal. Rows are held back until a flush, so that the columns can be sized. */
final class TextRows<R> implements RowWriter<R> {
    private static final MathContext DIGITS = new MathContext(6);

    private final Table<R> table;
    private final Writer out;
    private final int[] widths;
    private final boolean[] numeric;
    private final List<List<String>> pending = new ArrayList<>();

    TextRows(Table<R> table, Writer out) {
        this.table = table;
        this.out = out;
        widths = new int[table.columns().size()];
        numeric = new boolean[widths.length];
        add(table.names());
    }

    @Override
    public void write(R row) {
        add(table.cells(row));
    }

    private void add(List<? extends @Nullable Object> cells) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < widths.length; i++) {
            texts.add(text(cells.get(i)));
            widths[i] = Math.max(widths[i], texts.get(i).length());
            numeric[i] |= cells.get(i) instanceof Number;
        }
        pending.add(texts);
    }

    private static String text(@Nullable Object cell) {
        if (cell instanceof Double number && Double.isFinite(number)) {
            BigDecimal rounded = new BigDecimal(number).round(DIGITS);
            return Math.abs(number) < 1e-6 ? rounded.toString().replace('E', 'e') : rounded.toPlainString();
        }
        return cell == null ? "" : Names.plain(cell.toString());
    }

    @Override
    public void flush() throws IOException {
        for (List<String> texts : pending) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - texts.get(i).length());
                line.append(numeric[i] ? padding + texts.get(i) : texts.get(i) + padding)
                        .append("  ");
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        pending.clear();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        flush();
    }
}
