package voltrack.data.layout;

import java.util.Arrays;
import voltrack.data.reading.GivenOptions;

/** Rows that share a column of times: a whole wide file, or one ticker of a long one. Filled and used by one thread. */
public final class RowBlock {
    /** Empty in a wide file. */
    public final String ticker;

    public final ColumnGroup group;
    /** {@link WrittenTime} times at first, and stamps once the {@link TimeStamper} has been applied. */
    public long[] times;

    public int[] lines;
    /** One array for each of the group's columns, with NaN for a missing value. */
    public final double[][] values;

    /** The numbers of the group's asides, row after row: a long file fills thousands of blocks in turn. */
    double[] asides;

    final int asideCount;

    public int size;

    /** The line and the column of the last cell, if the file ends within it. */
    public long cutLine = -1;

    public int cutColumn;

    RowBlock(String ticker, ColumnGroup group) {
        this.ticker = ticker;
        this.group = group;
        times = new long[16];
        lines = new int[times.length];
        values = new double[group.columns().length][times.length];
        asideCount = group.asides().length;
        asides = new double[asideCount * times.length];
    }

    /** Adds a row, whose values are then to be set, and returns its index. */
    int add(long time, int line) {
        if (size == times.length) {
            reserve(2 * size);
        }
        times[size] = time;
        lines[size] = line;
        return size++;
    }

    void addAll(RowBlock other) {
        for (int from = 0; from < other.size; from++) {
            int row = add(other.times[from], other.lines[from]);
            for (int slot = 0; slot < values.length; slot++) {
                values[slot][row] = other.values[slot][from];
            }
            System.arraycopy(other.asides, from * asideCount, asides, row * asideCount, asideCount);
        }
    }

    /** A row's number at one of the group's places. */
    public double number(int row, int place) {
        return place < values.length ? values[place][row] : asides[row * asideCount + place - values.length];
    }

    /** The name of one of the group's series in this block. */
    public String name(int source) {
        return ticker.isEmpty() ? group.sources.get(source).name() : ticker;
    }

    public boolean isWanted(int source, GivenOptions options) {
        return options.keeps(name(source), group.sources.get(source).value().label());
    }

    /** The sorted times, each once. */
    public long[] distinctTimes() {
        long[] distinct = new long[size];
        int count = 0;
        for (int row = 0; row < size; row++) {
            if (count == 0 || distinct[count - 1] != times[row]) {
                distinct[count++] = times[row];
            }
        }
        return count == size ? distinct : Arrays.copyOf(distinct, count);
    }

    /** Frees one series' values, where no other series reads them. */
    public void release(int source) {
        if (group.places.get(source).figures().length == 0
                && group.places.get(source).extras().isEmpty()) {
            values[group.places.get(source).value()] = new double[0];
        }
    }

    /** Frees the rows, so that a file is never held twice over. */
    public void release() {
        size = 0;
        reserve(0);
    }

    void reserve(int capacity) {
        times = Arrays.copyOf(times, capacity);
        lines = Arrays.copyOf(lines, capacity);
        asides = Arrays.copyOf(asides, asideCount * capacity);
        for (int slot = 0; slot < values.length; slot++) {
            values[slot] = Arrays.copyOf(values[slot], capacity);
        }
    }

    /** Puts the rows in order of time. Rows of equal time keep the file's order. */
    void sort() {
        int inOrder = 1;
        while (inOrder < size && times[inOrder - 1] <= times[inOrder]) {
            inOrder++;
        }
        if (inOrder >= size) {
            return;
        }
        long[] sorted = Arrays.copyOf(times, size);
        Arrays.sort(sorted);
        int[] places = new int[size];
        int[] taken = new int[size];
        int[] sortedLines = new int[size];
        double[] sortedAsides = new double[asideCount * size];
        for (int row = 0; row < size; row++) {
            int first = firstIndex(sorted, times[row]);
            places[row] = first + taken[first]++;
            sortedLines[places[row]] = lines[row];
            System.arraycopy(asides, row * asideCount, sortedAsides, places[row] * asideCount, asideCount);
        }
        times = sorted;
        lines = sortedLines;
        asides = sortedAsides;
        double[] spare = new double[size];
        for (double[] column : values) {
            for (int row = 0; row < size; row++) {
                spare[places[row]] = column[row];
            }
            System.arraycopy(spare, 0, column, 0, size);
        }
    }

    private static int firstIndex(long[] sorted, long time) {
        int low = 0;
        for (int high = sorted.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
