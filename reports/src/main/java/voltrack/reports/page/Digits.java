package voltrack.reports.page;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The numbers behind charts, at one or two characters each. {@code common.js} reads them back.
 *
 * <p>A value is rounded to a whole number of steps, and written as the change from the value before: zigzag coded,
 * plus one so that zero can mean a gap, five bits to a character, low bits first. The characters {@code ?} to
 * {@code ^} say that more follow, and {@code _} to {@code ~} end a number, so none of them needs escaping in a script.
 * Each method returns a reference to what it wrote: {@code offset,count,step}, and {@code ,log} for logarithms.
 */
final class Digits {
    private static final int MORE = '?';
    private static final int LAST = '_';
    private static final int LONGEST = 13;
    private static final int SAMPLE = 15;

    private byte[] text = new byte[1024];
    private int length;
    private double[] lastStamps = {};
    private String lastReference = "0,0,1";

    /** Whole multiples of {@code unit}, exactly. Lines that share their times share the digits. */
    String stamps(double[] stamps, long unit) {
        if (!Arrays.equals(stamps, lastStamps)) {
            lastStamps = stamps;
            lastReference = write(stamps, (double) unit, "");
        }
        return lastReference;
    }

    /** Positions along an axis, to eight digits or better. */
    String positions(double[] values, boolean log) {
        return log ? logarithms(values, 1e-9) : write(values, step(values, 1e-5), "");
    }

    /** Heights, to three digits or better. */
    String values(double[] values, boolean log) {
        return log ? logarithms(values, 1e-4) : write(values, step(values, values.length < 50 ? 0.01 : 1), "");
    }

    /** The cells of a heat map, finely enough to print where there are few. */
    String cells(double[] values) {
        return write(values, step(values, values.length < 2500 ? 1e-3 : 1), "");
    }

    private String logarithms(double[] values, double step) {
        double[] logs = new double[values.length];
        for (int i = 0; i < logs.length; i++) {
            logs[i] = StrictMath.log(values[i]);
        }
        return write(logs, step, ",log");
    }

    /**
     * A power of ten that cuts the range into 500 or more, resolves the usual change even beside a huge one and, if
     * the sign never changes, resolves the least value.
     */
    private static double step(double[] values, double refinement) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            if (Double.isFinite(value)) {
                min = value < min ? value : min;
                max = value > max ? value : max;
            }
        }
        double largest = Math.max(Math.abs(min), Math.abs(max));
        if (min > max || largest < 1e-290) {
            return 1;
        }
        double step = max > min ? max / 500 - min / 500 : largest / 1000;
        if (min > 0 || max < 0) {
            step = Math.min(step, Math.max(Math.min(Math.abs(min), Math.abs(max)) / 100, largest / 1e5));
        }
        step = Math.min(step, Math.max(usualChange(values), step / 1e4));
        return Math.pow(10, Math.floor(Math.log10(Math.max(step * refinement, largest / 1e13))));
    }

    /** The median size of a sample of the changes from one value to the next; infinite if they are all zero. */
    private static double usualChange(double[] values) {
        double[] changes = new double[SAMPLE];
        int count = 0;
        for (int i = 1; i < values.length; i += values.length / SAMPLE + 1) {
            double change = Math.abs(values[i] - values[i - 1]);
            if (change > 0) {
                changes[count++] = change;
            }
        }
        Arrays.sort(changes, 0, count);
        return count == 0 ? Double.POSITIVE_INFINITY : changes[count / 2];
    }

    private String write(double[] values, double step, String suffix) {
        int start = length;
        if (text.length - length < LONGEST * values.length) {
            text = Arrays.copyOf(text, 2 * length + LONGEST * values.length);
        }
        byte[] out = text;
        int at = start;
        long previous = 0;
        double perStep = 1 / step;
        for (double value : values) {
            long code = 0;
            if (Double.isFinite(value)) {
                long steps = (long) (value * perStep + (value < 0 ? -0.5 : 0.5));
                long change = steps - previous;
                previous = steps;
                code = ((change << 1) ^ (change >> 63)) + 1;
            }
            for (; code >= 32; code >>>= 5) {
                out[at++] = (byte) (MORE + (code & 31));
            }
            out[at++] = (byte) (LAST + code);
        }
        length = at;
        return start + "," + values.length + "," + step + suffix;
    }

    @Override
    public String toString() {
        return new String(text, 0, length, StandardCharsets.ISO_8859_1);
    }
}
