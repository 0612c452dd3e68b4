package voltrack.data;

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

/** What each of a file's series holds. Nearly always they all hold the same. */
final class Meanings {
    private final Meaning usual;

    /** The series that differ, by {@link Field#key} of their names. */
    private final Map<String, Meaning> others = new LinkedHashMap<>();

    private Meanings(Map<Evidence, Meaning> judged) {
        Map<Meaning, Integer> counts = new LinkedHashMap<>();
        judged.forEach((column, meaning) -> counts.merge(meaning, column.count > 0 ? 2 : 1, Integer::sum));
        usual = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        judged.forEach((column, meaning) -> {
            if (!meaning.equals(usual)) {
                others.put(Field.key(column.name), meaning);
            }
        });
    }

    /** Judges by every series, so that choosing some does not change their reading, unless they disagree. */
    static Meanings settle(List<Block> blocks, Resolution resolution, Layout layout, Numbers numbers, Reading reading) {
        List<Evidence> all = new ArrayList<>();
        List<Evidence> wanted = new ArrayList<>();
        Block longest = blocks.get(0);
        for (Block block : blocks) {
            longest = block.size > longest.size ? block : longest;
            for (int source = 0; source < block.panel.sources.size(); source++) {
                all.add(new Evidence(block, source));
                if (block.isWanted(source, reading.options)) {
                    wanted.add(all.get(all.size() - 1));
                }
            }
        }
        double periodsPerYear = TradingCalendar.of(Timeline.ofUnsafe(resolution, longest.distinctTimes()))
                .periodsPerYear();
        Units units = new Units(periodsPerYear, layout, numbers, reading);
        try {
            return of(all, layout, numbers, units, reading);
        } catch (UsageException e) {
            if (wanted.isEmpty() || wanted.size() == all.size()) {
                throw e;
            }
            return of(wanted, layout, numbers, units, reading);
        }
    }

    private static Meanings of(List<Evidence> columns, Layout layout, Numbers numbers, Units units, Reading reading) {
        Kinds kinds = new Kinds(numbers.sawFrenchCode() ? Convention.FRENCH : layout.convention, reading);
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
                        numbers.sawPercent() && column.size < Units.MOST_WITH_SIGN)));
        Meanings meanings = new Meanings(judged);
        for (String name : reading.options.named(ReadOption.INPUT)) {
            // Settled by an earlier run, for a series that the first rows of a stream do not show.
            if (columns.stream().noneMatch(column -> Field.key(column.name).equals(name))) {
                meanings.others.put(
                        name,
                        meaning(
                                String.valueOf(reading.options.choice(ReadOption.INPUT, name)),
                                meanings.usual.unit(),
                                false));
            }
        }
        reading.decide(
                ReadOption.INPUT,
                meanings.spell(meaning -> meaning.kind() == ValueKind.CHANGE ? "changes" : meaning.input()),
                kinds.reason());
        if (!returns.isEmpty()) {
            reading.decide(ReadOption.UNIT, meanings.spellUnits(), units.reason());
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

    Meaning of(String series) {
        return others.isEmpty() ? usual : others.getOrDefault(Field.key(series), usual);
    }

    /** The options under which a continuation is read alike, however short it is. */
    ReadOptions addedTo(ReadOptions options) {
        ReadOptions added = options.with(ReadOption.INPUT, spell(Meaning::input));
        return spellUnits().isEmpty() ? added : added.with(ReadOption.UNIT, spellUnits());
    }

    private String spellUnits() {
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
