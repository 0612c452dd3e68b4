package voltrack.reports.backtest.page;

import java.util.ArrayList;
import java.util.List;
import voltrack.backtest.BacktestSettings;
import voltrack.backtest.result.SeriesSummary;
import voltrack.backtest.risk.RiskMethod;
import voltrack.reports.page.Block;
import voltrack.reports.page.Block.Setting;
import voltrack.reports.page.Section;

/** What it takes to repeat the run. */
final class SettingsSection {
    private SettingsSection() {}

    static Section of(BacktestSettings settings, List<SeriesSummary> series, List<String> command, List<String> notes) {
        List<Setting> rows = new ArrayList<>();
        rows.add(new Setting("Models", String.join(", ", settings.modelNames())));
        rows.add(new Setting("Window", window(settings, series)));
        rows.add(new Setting(
                "Refit",
                "every " + (settings.refitEvery() == 1 ? "period" : Words.count(settings.refitEvery(), "period"))));
        rows.add(new Setting(
                "Horizons",
                String.join(
                        ", ", settings.horizons().stream().map(String::valueOf).toList())));
        rows.add(new Setting(
                "Value at risk",
                String.join(", ", settings.levels().stream().map(Words::level).toList())
                        + (settings.riskMethod() == RiskMethod.FILTERED
                                ? ", by filtered historical simulation"
                                : ", from each model's own distribution")));
        settings.benchmark().ifPresent(benchmark -> rows.add(new Setting("Benchmark", benchmark)));
        rows.add(new Setting("Bootstrap seed", Long.toString(settings.seed())));
        String version = SettingsSection.class.getPackage().getImplementationVersion();
        if (version != null) {
            rows.add(new Setting("Version", "voltrack " + version));
        }
        notes.forEach(note -> rows.add(new Setting("Note", note)));
        List<Block> blocks = new ArrayList<>();
        if (!command.isEmpty()) {
            blocks.add(Block.Code.command(command));
        }
        blocks.add(new Block.Settings(rows));
        return new Section("Settings", blocks);
    }

    private static String window(BacktestSettings settings, List<SeriesSummary> series) {
        var sizes = series.stream().mapToInt(SeriesSummary::window).summaryStatistics();
        String range = series.isEmpty()
                ? ""
                : (sizes.getMin() < sizes.getMax() ? Words.number(sizes.getMin()) + " to " : "")
                        + Words.count(sizes.getMax(), "return") + ", ";
        return range + (settings.expanding() ? "then expanding" : "rolling");
    }
}
