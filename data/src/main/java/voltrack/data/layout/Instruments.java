package voltrack.data.layout;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.text.Cells;

/**
 * Names the rows of a long file that has an identifier beside its ticker. Tickers change and are used again, so the
 * identifier says which rows belong together, and they take the first ticker that it has.
 */
public final class Instruments {
    /** These change at a split or a reorganization, while the ticker goes on. */
    private static final List<String> CHANGING = List.of("isin", "cusip", "sedol", "wkn");

    private static final class Instrument {
        final String name;
        final long firstTime;
        long lastTime;

        Instrument(String name, long time) {
            this.name = name;
            firstTime = time;
        }
    }

    private final int tickerColumn;
    private final Heading identifier;
    private final Map<List<String>, Instrument> byPair = new HashMap<>();
    private final Map<String, Instrument> byIdentifier = new HashMap<>();
    private final Map<String, Instrument> byTicker = new HashMap<>();

    private Instruments(int tickerColumn, Heading identifier) {
        this.tickerColumn = tickerColumn;
        this.identifier = identifier;
    }

    /** Null where the ticker alone names a row. */
    public static @Nullable Instruments of(TableLayout layout, Reading reading) {
        TickerColumn ticker = layout.ticker;
        if (ticker == null
                || reading.given(ReadSetting.TICKER_COLUMN) != null
                || ticker.heading().field() != Field.TICKER) {
            return null;
        }
        // A gvkey is a company's, and so is shared by its classes of shares.
        return layout.header.headings().stream()
                .filter(heading -> heading.field() == Field.IDENTIFIER && !heading.isNamed("gvkey"))
                .min(Comparator.comparing(Instruments::changes))
                .map(heading -> new Instruments(ticker.heading().column(), heading))
                .orElse(null);
    }

    private static boolean changes(Heading identifier) {
        return CHANGING.contains(NameKey.of(identifier.text()));
    }

    /** The series that a row belongs to, given its time as the file spells it. */
    public String nameOf(Cells cells, long time) {
        String ticker = cells.text(tickerColumn);
        String id = cells.text(identifier.column());
        Instrument known = byPair.computeIfAbsent(List.of(ticker, id), pair -> find(ticker, id, time));
        known.lastTime = time;
        return known.name;
    }

    private Instrument find(String ticker, String id, long time) {
        Instrument found = id.isEmpty() ? null : unlessOverlapping(byIdentifier.get(id), time);
        if (found == null && (id.isEmpty() || changes(identifier))) {
            found = unlessOverlapping(byTicker.get(ticker), time);
        }
        if (found == null) {
            found = new Instrument(
                    ticker.isEmpty() ? id : byTicker.containsKey(ticker) ? ticker + "-" + id : ticker, time);
        }
        byIdentifier.put(id, found);
        byTicker.putIfAbsent(ticker, found);
        return found;
    }

    /** One that has a row for this time already is another listing, and not an earlier name. */
    private static @Nullable Instrument unlessOverlapping(@Nullable Instrument other, long time) {
        return other == null || other.firstTime == time || other.lastTime == time ? null : other;
    }
}
