package voltrack.data.cleaning;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import voltrack.core.series.Timeline;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.PlainTable;
import voltrack.data.reading.Reading;
import voltrack.data.reading.SeriesFindings;
import voltrack.data.result.Finding;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.Finding.Weight;

/** The rows of a file of corrections, which settle what a vendor's file leaves in doubt. Immutable. */
public final class Corrections implements Serializable {
    public static final Corrections NONE = new Corrections(Map.of());

    private static final long serialVersionUID = 1;
    private static final Pattern RATIO =
            Pattern.compile("(?:split\\s*)?(\\d*\\.?\\d+)(?:\\s*(?::|/|-?\\s*for\\s*-?)\\s*(\\d*\\.?\\d+))?");
    private static final double DROP = 0;
    private static final double KEEP = 1;

    /** The action is a ratio of new shares to old, {@link #DROP} or {@link #KEEP}. */
    private record Entry(String series, long stamp, double action, int line) implements Serializable {
        /** A date with no time stands for all of that day's bars. */
        boolean covers(long other) {
            return other == stamp || Timeline.dayOf(other) * Timeline.MILLIS_PER_DAY == stamp;
        }
    }

    /** By the series' name in lower case, in order of time. */
    @SuppressWarnings("serial")
    private final Map<String, List<Entry>> bySeries;

    private Corrections(Map<String, List<Entry>> bySeries) {
        this.bySeries = bySeries;
    }

    /** Reads them, or throws {@link UsageException} with the line and the cause. */
    public static Corrections read(Path path) {
        PlainTable table = PlainTable.read(path, "series", "date", "action");
        int series = table.column("series", "ticker", "symbol");
        int date = table.column("date");
        int action = table.column("action");
        if (series < 0 || date < 0 || action < 0) {
            throw new UsageException(path + ": corrections need the header series,date,action");
        }
        long[] stamps = table.stamps(date);
        Map<String, List<Entry>> bySeries = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (int row = 0; row < table.size(); row++) {
            String name = table.text(row, series);
            if (!seen.add(stamps[row] + " " + key(name))) {
                throw table.error(row, date, "has a correction for this series already");
            }
            bySeries.computeIfAbsent(key(name), any -> new ArrayList<>())
                    .add(new Entry(name, stamps[row], action(table, row, action), table.line(row)));
        }
        bySeries.values().forEach(entries -> entries.sort(Comparator.comparingLong(Entry::stamp)));
        return new Corrections(bySeries);
    }

    private static String key(String series) {
        return series.toLowerCase(Locale.ROOT);
    }

    private static double action(PlainTable table, int row, int column) {
        String text = table.text(row, column).toLowerCase(Locale.ROOT).replace(',', '.');
        if (text.equals("drop") || text.equals("keep")) {
            return text.equals("drop") ? DROP : KEEP;
        }
        Matcher parts = RATIO.matcher(text);
        double ratio = !parts.matches()
                ? Double.NaN
                : Double.parseDouble(parts.group(1))
                        / (parts.group(2) == null ? 1 : Double.parseDouble(parts.group(2)));
        if (!(ratio > 0 && ratio < Double.POSITIVE_INFINITY)) {
            throw table.error(
                    row, column, "is not drop, keep, or a split of new shares for old such as 4, 4:1 or 1-for-10");
        }
        return ratio;
    }

    /** Those for one series. */
    public OfSeries of(String series, SeriesFindings findings) {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : bySeries.getOrDefault(key(series), List.of())) {
            entries.add(new Entry(
                    entry.series, PlainTable.stampAt(findings.resolution, entry.stamp), entry.action, entry.line));
        }
        return new OfSeries(entries, findings);
    }

    /** A finding for each series that has corrections, but is not among {@code names}. */
    public List<Finding> unknownAmong(Collection<String> names) {
        Map<String, List<Entry>> unknown = new LinkedHashMap<>(bySeries);
        names.forEach(name -> unknown.remove(key(name)));
        return unknown.values().stream()
                .map(entries -> new Finding(
                        Kind.UNUSED_CORRECTION,
                        Weight.TOLD,
                        "",
                        "line " + entries.get(0).line + " is for " + Reading.quote(entries.get(0).series)
                                + ", which is not among the series"))
                .toList();
    }

    /** One series' corrections, as its rows go by in order. For one thread. */
    public static final class OfSeries {
        private final List<Entry> entries;
        private final SeriesFindings findings;
        private final Set<Entry> used = new HashSet<>();

        private OfSeries(List<Entry> entries, SeriesFindings findings) {
            this.entries = entries;
            this.findings = findings;
        }

        boolean isEmpty() {
            return entries.isEmpty();
        }

        boolean drops(long stamp) {
            for (int i = 0; i < entries.size() && entries.get(i).stamp <= stamp; i++) {
                if (entries.get(i).action == DROP && entries.get(i).covers(stamp)) {
                    used.add(entries.get(i));
                    return true;
                }
            }
            return false;
        }

        /** The ratio of the splits after one stamp and up to another; 1 if that move is to be kept; or else NaN. */
        double split(long after, long stamp) {
            double ratio = Double.NaN;
            for (int i = 0; i < entries.size() && entries.get(i).stamp <= stamp; i++) {
                Entry entry = entries.get(i);
                if (entry.action == KEEP ? entry.covers(stamp) : entry.action != DROP && entry.stamp > after) {
                    used.add(entry);
                    ratio = (Double.isNaN(ratio) ? 1 : ratio) * entry.action;
                }
            }
            return ratio;
        }

        /** Reports those in a range of stamps that met no row. */
        public void reportUnused(long from, long to) {
            for (Entry entry : entries) {
                if (entry.stamp >= from && entry.stamp <= to && !used.contains(entry)) {
                    findings.add(
                            Kind.UNUSED_CORRECTION,
                            Weight.TOLD,
                            entry.stamp,
                            () -> "line " + entry.line + " of the corrections meets no return, and changed nothing");
                }
            }
        }
    }
}
