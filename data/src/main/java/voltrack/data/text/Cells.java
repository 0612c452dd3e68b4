package voltrack.data.text;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import voltrack.core.spec.UsageException;
import voltrack.data.reading.Limits;
import voltrack.data.reading.Reading;

/** A cursor over rows of trimmed cells. They lie in one reused buffer, so a row costs no allocation. */
public final class Cells {
    private final Iterator<Boolean> rows;
    public final Text text;
    private final char symbol;
    private final boolean mergeSeparators;
    private char[] chars = new char[1 << 10];
    /** Cell i runs from bounds[i] to bounds[i + 1]. */
    private int[] bounds = new int[1 << 6];

    private int count;
    private long line;
    private int swallowed;

    private Cells(Reader reader, Text text, Separator separator) {
        this.text = text;
        symbol = separator.symbol;
        mergeSeparators = separator == Separator.SPACE;
        // Spaces outside quotes need the library's slower parser, so it is used only for files that have them.
        boolean padded = !mergeSeparators
                && (text.opening().contains(separator.symbol + " \"")
                        || text.opening().contains(separator.symbol + "  \"")
                        || text.opening().contains("\" " + separator.symbol));
        rows = CsvReader.builder()
                .fieldSeparator(separator.symbol)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(padded)
                .allowExtraCharsAfterClosingQuote(!padded)
                .maxBufferSize(Limits.CELL_CHARS)
                .build(new Collector(), reader)
                .iterator();
    }

    public static Cells ofHead(Text text, Separator separator) {
        return new Cells(text.head(), text, separator);
    }

    public static Cells ofAll(Text text, Separator separator) {
        return new Cells(text.all(), text, separator);
    }

    public boolean next() throws IOException {
        try {
            boolean found = rows.hasNext() && rows.next();
            if (found && text.hasUndecodable()) {
                requireDecoded();
            }
            return found;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            String cause = e.getCause() instanceof UsageException ours
                    ? ours.getMessage()
                    : "a quote is out of place or never closed, or a cell is over the limit of " + Limits.CELL_CHARS
                            + " characters";
            throw new UsageException("line " + line + ": " + cause, e);
        }
    }

    private void requireDecoded() {
        for (int column = 0; column < count; column++) {
            if (text(column).indexOf(Text.UNDECODABLE) >= 0) {
                throw new UsageException("line " + line + ", column " + (column + 1) + ": "
                        + Reading.quote(text(column).replace(Text.UNDECODABLE, '?')) + " has a byte that is not "
                        + text.charset + "; give --encoding, such as windows-1252, or save the file as UTF-8");
            }
        }
    }

    /** The line on which the row begins, from 1. */
    public long line() {
        return line;
    }

    public int count() {
        return count;
    }

    /** The separators that follow a line break inside quotes: many, if a stray quote has taken in later rows. */
    public int swallowed() {
        return swallowed;
    }

    public char[] chars() {
        return chars;
    }

    /** Where a cell starts in {@link #chars}. A cell past the end of the row is empty. */
    public int start(int column) {
        return bounds[Math.min(column, count)];
    }

    public int end(int column) {
        return bounds[Math.min(column + 1, count)];
    }

    public boolean isEmpty(int column) {
        return start(column) == end(column);
    }

    public boolean isBlank() {
        return bounds[count] == 0;
    }

    public String text(int column) {
        return new String(chars, start(column), end(column) - start(column));
    }

    public String[] texts() {
        String[] texts = new String[count];
        for (int i = 0; i < count; i++) {
            texts[i] = text(i);
        }
        return texts;
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xa0 && (Character.isSpaceChar(c) || c == 0x200b));
    }

    private void countSwallowed(char[] buffer, int from, int to) {
        boolean broken = false;
        for (int i = from; i < to; i++) {
            broken |= buffer[i] == '\n' || buffer[i] == '\r';
            swallowed += broken && buffer[i] == symbol ? 1 : 0;
        }
    }

    private void grow(int end) {
        if (count >= Limits.SERIES || end > Limits.ROW_CHARS) {
            throw new UsageException(
                    "the line is over the limit of " + Limits.SERIES + " cells or " + Limits.ROW_CHARS + " characters");
        }
        if (end > chars.length) {
            chars = Arrays.copyOf(chars, Math.min(2 * end, Limits.ROW_CHARS));
        }
        if (count + 1 == bounds.length) {
            bounds = Arrays.copyOf(bounds, Math.min(2 * bounds.length, Limits.SERIES + 1));
        }
    }

    private final class Collector extends AbstractBaseCsvCallbackHandler<Boolean> {
        @Override
        protected void handleBegin(long startingLine) {
            line = startingLine;
            swallowed = 0;
            count = 0;
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            if (mergeSeparators && length == 0 && !quoted) {
                if (index > Limits.ROW_CHARS) {
                    grow(index);
                }
                return;
            }
            if (quoted) {
                countSwallowed(buffer, offset, offset + length);
            }
            int from = offset;
            int to = offset + length;
            while (from < to && isPadding(buffer[from])) {
                from++;
            }
            while (from < to && isPadding(buffer[to - 1])) {
                to--;
            }
            int start = bounds[count];
            int end = start + to - from;
            if (end > chars.length || count + 1 == bounds.length) {
                grow(end);
            }
            System.arraycopy(buffer, from, chars, start, to - from);
            bounds[++count] = end;
        }

        @Override
        protected Boolean buildRecord() {
            return true;
        }
    }
}
