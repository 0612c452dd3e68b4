package voltrack.data.layout;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import voltrack.core.spec.UsageException;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;

/** The columns that {@code --extra-columns} names, and which series each belongs to. */
final class ExtraColumns {
    private final Map<String, List<Heading>> byName = new LinkedHashMap<>();
    private final Set<Integer> columns = new HashSet<>();

    ExtraColumns(Header header, Reading reading) {
        for (String name : reading.options.list(ReadSetting.EXTRA_COLUMNS)) {
            List<Heading> found = header.find(ReadSetting.EXTRA_COLUMNS, name);
            byName.put(name, found);
            found.forEach(heading -> columns.add(heading.column()));
            reading.decide(ReadSetting.EXTRA_COLUMNS, String.join(",", byName.keySet()), "");
        }
    }

    boolean has(int column) {
        return columns.contains(column);
    }

    /** One series' column for each name. One that stands under another instrument's name is not among them. */
    Map<String, Heading> of(SeriesColumns series, TimeColumns times) {
        Heading value = series.value();
        Map<String, Heading> own = new LinkedHashMap<>();
        byName.forEach((name, found) -> {
            for (Heading heading : found) {
                boolean shared = !heading.isNamed(name) || heading.text().contains(heading.instrument());
                if (!shared && !heading.instrument().equals(value.instrument())) {
                    continue;
                }
                if (own.put(name, heading) != null) {
                    throw new UsageException("--extra-columns: two columns are called " + Reading.quote(name)
                            + "; rename one, or give its number");
                }
                if (!Arrays.equals(times.of(heading.column()), times.of(value.column()))) {
                    throw new UsageException("--extra-columns: " + Reading.quote(name) + " is in another table than "
                            + Reading.quote(series.name()) + ", with its own dates; join the tables by date first");
                }
            }
        });
        return own;
    }
}
