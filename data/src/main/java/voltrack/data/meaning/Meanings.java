package voltrack.data.meaning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import voltrack.core.series.Timeline;
import voltrack.core.series.Timeline.Resolution;
import voltrack.core.series.TradingCalendar;
import voltrack.core.spec.UsageException;
import voltrack.data.layout.Numbers;
import voltrack.data.layout.RowBlock;
import voltrack.data.layout.TableLayout;
import voltrack.data.reading.NameKey;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;
import voltrack.data.result.Convention;
import voltrack.data.result.Unit;
import voltrack.data.result.ValueKind;

/** What each of a file's series holds. Nearly always they all hold the same. */
public final class Meanings {
    private final Meaning usual;

    /** The series that differ, by the {@link NameKey} of their names. */
    private final Map<String, Meaning> others = new LinkedHashMap<>();

    private Meanings(Map<Evidence, Meaning> judged) {
        Map<Meaning, Integer> counts = new LinkedHashMap<>();
        judged.forEach((column, meaning) -> counts.merge(meaning, column.count > 0 ? 2 : 1, Integer::sum));
        usual = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        judged.forEach((column, meaning) -> {
            if (!meaning.equals(usual)) {
                others.put(NameKey.of(column.name), meaning);
            }
        });
    }

    /** Judges by every series, so that choosing some does not change their reading, unless they disagree. */
    public static Meanings settle(
            List<RowBlock> blocks, Resolution resolution, TableLayout layout, Numbers numbers, Reading reading) {
        List<Evidence> all = new ArrayList<>();
        List<Evidence> wanted = new ArrayList<>();
        RowBlock longest = blocks.get(0);
        for (RowBlock block : blocks) {
            longest = block.size > longest.size ? block : longest;
            for (int source = 0; source < block.group.sources.size(); source++) {
                all.add(new Evidence(block, source));
                if (block.isWanted(source, reading.options)) {
                    wanted.add(all.get(all.size() - 1));
                }
            }
        }
        double periodsPerYear = TradingCalendar.of(Timeline.ofUnsafe(resolution, longest.distinctTimes()))
                .periodsPerYear();
        UnitInference units = new UnitInference(periodsPerYear, layout, numbers, reading);
        try {
            return of(all, layout, numbers, units, reading);
        } catch (UsageException e) {
            if (wanted.isEmpty() || wanted.size() == all.size()) {
                throw e;
            }
            return of(wanted, layout, numbers, units, reading);
        }
    }

    private static Meanings of(
            List<Evidence> columns, TableLayout layout, Numbers numbers, UnitInference units, Reading reading) {
        KindInference kinds =
                new KindInference(numbers.sawFrenchCode() ? Convention.FRENCH : layout.convention, reading);
        Map<Evidence, Meaning> judged = new LinkedHashMap<>();
        Map<Evidence, String> inputs = kinds.of(columns, numbers.sawPercent());
        List<Evidence> returns = columns.stream()
                .filter(column -> String.valueOf(inputs.get(column)).endsWith("returns"))
                .toList();
        Map<Evidence, Unit> unitOf = returns.isEmpty() ? Map.of() : units.of(returns);
        inputs.forEach((column, input) -> judged.put(
                column,
                meaning(
                        input,
                        unitOf.getOrDefault(column, Unit.DECIMAL),
                        numbers.sawPercent() && column.size < UnitInference.MOST_WITH_SIGN)));
        Meanings meanings = new Meanings(judged);
        for (String name : reading.options.named(ReadSetting.INPUT)) {
            // Settled by an earlier run, for a series that the first rows of a stream do not show.
            if (columns.stream().noneMatch(column -> NameKey.of(column.name).equals(name))) {
                meanings.others.put(
                        name,
                        meaning(
                                String.valueOf(reading.options.choice(ReadSetting.INPUT, name)),
                                meanings.usual.unit(),
                                false));
            }
        }
        reading.decide(
                ReadSetting.INPUT,
                meanings.spell(meaning -> meaning.kind() == ValueKind.CHANGE ? "changes" : meaning.input()),
                kinds.reason());
        if (!returns.isEmpty()) {
            reading.decide(ReadSetting.UNIT, meanings.spellUnits(), units.reason());
        }
        kinds.reportGuesses(returns, unitOf);
        units.reportGuess();
        return meanings;
    }

    /** @param hasPercentSigns whether the cells had them, and so were parsed as fractions */
    private static Meaning meaning(String input, Unit unit, boolean hasPercentSigns) {
        double divisor = hasPercentSigns ? 1 : unit.scale();
        return switch (input) {
            case "prices" -> Meaning.PRICES;
            case "log-returns" -> new Meaning(ValueKind.LOG_RETURN, unit, divisor, false);
            case "simple-returns" -> new Meaning(ValueKind.SIMPLE_RETURN, unit, divisor, false);
            default ->
                new Meaning(ValueKind.CHANGE, Unit.OWN, hasPercentSigns ? 0.01 : 1, !input.equals("differences"));
        };
    }

    public Meaning of(String series) {
        return others.isEmpty() ? usual : others.getOrDefault(NameKey.of(series), usual);
    }

    /** The value of {@link ReadSetting#INPUT} under which a continuation is read alike, however short it is. */
    public String spellInputs() {
        return spell(Meaning::input);
    }

    /** Likewise that of {@link ReadSetting#UNIT}. Empty if no series holds returns. */
    public String spellUnits() {
        return spell(meaning -> meaning.isReturn() ? meaning.unit().label() : "");
    }

    /** As an option takes it: the usual choice, and then {@code name=choice} for each other. */
    private String spell(Function<Meaning, String> choice) {
        String first = choice.apply(usual);
        List<String> items = new ArrayList<>(first.isEmpty() ? List.of() : List.of(first));
        others.forEach((name, meaning) -> {
            if (!choice.apply(meaning).equals(first) && !choice.apply(meaning).isEmpty()) {
                items.add(name + "=" + choice.apply(meaning));
            }
        });
        return String.join(",", items);
    }
}
