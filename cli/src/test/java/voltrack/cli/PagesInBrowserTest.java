package voltrack.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import voltrack.reports.page.Axis;
import voltrack.reports.page.Chart;
import voltrack.reports.page.Page;
import voltrack.reports.page.Section;
import voltrack.reports.page.Trace;
import voltrack.testing.Panels;

/** Opens what the commands write in headless Chromium. No page may say a word in the console, or ask for anything. */
class PagesInBrowserTest {
    private static final int LAPTOP = 1280;
    private static final int PHONE = 375;
    private static final List<String> HOSTILE =
            List.of("</script><img src=x onerror=alert(1)>", "=1+1", "../x", "a'b&amp;<!--");
    private static final String OVERVIEW = ".grid:has(td a)";
    private static final String PANEL_CHARTS = "[...document.querySelectorAll('.panel .chart')]";

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Path small;

    @BeforeAll
    static void backtestASmallPanel() throws IOException {
        Path weights = Files.writeString(
                folder.resolve("weights.csv"), "series,weight\n../x,0.6\n" + HOSTILE.get(0) + ",0.4\n");
        small = run(
                "small",
                "backtest",
                panel("small.csv", HOSTILE, 900),
                "--window",
                300,
                "--refit-every",
                50,
                "--models",
                "riskmetrics,adaptive,garch",
                "--covariance-models",
                "tracker,adaptive",
                "--weights",
                weights,
                "--details");
    }

    @BeforeEach
    void startBrowser() throws IOException {
        if (browser == null) {
            browser = new Browser(Files.createDirectories(folder.resolve("profile")));
        }
    }

    @AfterEach
    void thePageWasQuiet() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
            assertThat(browser.requests()).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private static Path panel(String file, List<String> names, int days) throws IOException {
        List<String> lines = new ArrayList<>(List.of("date," + String.join(",", names)));
        for (double[] row : Panels.factorReturns(days, names.size(), 1)) {
            StringBuilder line = new StringBuilder(
                    LocalDate.of(2020, 1, 1).plusDays(lines.size()).toString());
            for (double value : row) {
                line.append(',').append(value);
            }
            lines.add(line.toString());
        }
        return Files.write(folder.resolve(file), lines);
    }

    /** Runs a command, and gives the page that it wrote. */
    private static Path run(String name, Object... words) throws IOException {
        Path out = folder.resolve(name);
        Cli cli =
                Cli.run(Stream.concat(Stream.of(words), Stream.of("--out", out)).toArray());
        assertThat(cli.status()).as(cli.err()).isZero();
        try (Stream<Path> files = Files.list(out)) {
            return files.filter(file -> file.toString().endsWith(".html"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static List<Map<String, String>> rows(Path page, String table, String series, String model)
            throws IOException {
        return Cli.rows(Files.readString(page.resolveSibling(table))).stream()
                .filter(row ->
                        row.get("series").equals(series) && row.get("model").equals(model))
                .toList();
    }

    /** Every chart and heat map has coloured pixels, which axes and grids do not, and nothing is wider than the window. */
    private static void assertDrawn(Path page, int width, int leastFigures) {
        browser.open(page, width);
        List<String> inked = browser.evaluate("""
                [...document.querySelectorAll(".chart, .heatmap")].map(figure => {
                  const canvas = figure.querySelector(".uplot canvas, :scope > canvas");
                  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                  let count = 0;
                  for (let i = 0; i < data.length; i += 4) count += data[i + 3] > 100 && Math.abs(data[i] - data[i + 2]) > 40;
                  return (count > 50) + " " + figure.querySelector("h3").textContent;
                }).join("\\n")""").lines().toList();
        assertThat(inked).hasSizeGreaterThanOrEqualTo(leastFigures).allMatch(line -> line.startsWith("true"));
        assertThat(Integer.parseInt(browser.evaluate("document.documentElement.scrollWidth")))
                .isLessThanOrEqualTo(width);
    }

    private static void openSeries(String name) {
        browser.type(".details input", name);
        browser.waitFor("document.querySelector('.details > h3').textContent === " + Browser.quoted(name));
    }

    @Test
    void theBacktestIsDrawnOnALaptop() {
        assertDrawn(small, LAPTOP, 12);
        assertThat(browser.texts("#section-1 .answer b"))
                .contains("Best model", "Value at risk", "Alpha", "Covariance", "Portfolio", "Data");
    }

    @Test
    void theBacktestFitsAPhone() {
        assertDrawn(small, PHONE, 12);
    }

    @Test
    void theReproductionIsDrawn() throws IOException {
        assertDrawn(run("reproduce", "reproduce"), LAPTOP, 5);
    }

    @Test
    void theSizingIsDrawn() throws IOException {
        assertDrawn(run("size", "size", folder.resolve("small.csv")), PHONE, 2);
        assertThat(browser.texts("td a")).containsAll(HOSTILE);
    }

    @Test
    void hostileNamesStayText() {
        browser.open(small, LAPTOP);

        assertThat(browser.texts(OVERVIEW + " td a")).isEqualTo(HOSTILE);
        for (int row = HOSTILE.size(); row > 0; row--) {
            browser.click(OVERVIEW + " tr:nth-child(" + row + ") a");
            browser.waitFor(
                    "document.querySelector('.details > h3').textContent === " + Browser.quoted(HOSTILE.get(row - 1)));
        }
        assertThat(browser.evaluate("document.images.length")).isEqualTo("0");
    }

    @Test
    void thePolicyStopsAnyOtherScript() {
        browser.open(small, LAPTOP);

        browser.evaluate("document.body.append(element('script', { text: 'window.ran = true' }))");

        assertThat(browser.evaluate("'ran' in window")).isEqualTo("false");
        assertThat(browser.complaints()).singleElement().asString().contains("Content Security Policy");
    }

    @Test
    void aPageThatSpeaksOrAsksIsNoticed() throws IOException {
        Path script =
                Files.writeString(folder.resolve("noisy.js"), "console.log('a word'); document.body.dataset.ready = 1");

        browser.open(Files.writeString(folder.resolve("noisy.html"), "<body><script src=noisy.js></script>"), LAPTOP);

        assertThat(browser.complaints()).singleElement().asString().contains("a word");
        assertThat(browser.requests()).containsExactly(script.toUri().toString());
    }

    @Test
    void tooltipsShowTheForecastsOfTheTable() throws IOException {
        browser.open(small, LAPTOP);
        openSeries("../x");

        browser.hover(".panel .u-over", 0.4);

        String date = browser.texts(".tip b").get(0);
        List<String> cells = browser.texts(".tip span");
        double shown = Double.parseDouble(cells.get(cells.indexOf("garch") + 1).replace("%", ""));
        double variance = rows(small, "forecasts.csv", "../x", "garch").stream()
                .filter(row -> row.get("target").equals(date))
                .mapToDouble(row -> Double.parseDouble(row.get("variance")))
                .findFirst()
                .orElseThrow();
        // The panel trades every day of the year, and a chart keeps three digits.
        assertThat(shown).isCloseTo(100 * Math.sqrt(365 * variance), within(0.06));
    }

    @Test
    void draggingZoomsEveryChartOfTheSeries() {
        browser.open(small, LAPTOP);
        String days = "[...new Set(" + PANEL_CHARTS
                + ".map(({ plot }) => Math.round((plot.scales.x.max - plot.scales.x.min) / 864e5)))].join()";
        assertThat(browser.evaluate(days)).isEqualTo("600");

        browser.drag(".panel .u-over", 0.25, 0.5);
        assertThat(Integer.parseInt(browser.evaluate(days))).isCloseTo(150, within(2));

        browser.click(".panel .zoom button:last-child");
        assertThat(browser.evaluate(days)).isEqualTo("600");
    }

    @Test
    void oneHugeValueDoesNotRoundAwayTheRest() throws IOException {
        double[] x = IntStream.range(0, 300).asDoubleStream().toArray();
        double[] y = DoubleStream.of(x)
                .map(i -> i == 7 ? Double.NaN : Math.sin(i) + (i > 200 ? 40_000 : 0))
                .toArray();
        Chart chart = Chart.of("", Axis.of(""), Axis.of("")).with(Trace.line("y", x, y));
        Path page = folder.resolve("jump.html");
        try (Writer out = Files.newBufferedWriter(page)) {
            new Page("", "", List.of(Section.of("", chart))).write(out);
        }

        browser.open(page, LAPTOP);

        String drawn =
                browser.evaluate("document.querySelector('.chart').plot.data[1].map(value => value ?? NaN).join()");
        double[] values =
                Stream.of(drawn.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
        assertThat(values).containsExactly(y, within(0.06));
    }

    @Test
    void theLegendHidesALine() {
        browser.open(small, LAPTOP);
        String picture = "document.querySelector('.panel .uplot canvas').toDataURL()";
        String before = browser.evaluate(picture);

        browser.click(".panel .legend button:nth-child(2)");
        assertThat(browser.evaluate(picture).equals(before)).isFalse();

        browser.click(".panel .legend button:nth-child(2)");
        assertThat(browser.evaluate(picture).equals(before)).isTrue();
    }

    @Test
    void aLargeRunIsSortedSearchedAndKeepsEveryBreach() throws IOException {
        List<String> names = IntStream.range(0, 250).mapToObj(i -> "N" + i).toList();
        Path page = run(
                "large",
                "backtest",
                panel("large.csv", names, 1400),
                "--window",
                100,
                "--models",
                "riskmetrics,tracker:alpha=0.6");
        Map<String, Double> volatility = Cli.rows(Files.readString(page.resolveSibling("latest.csv"))).stream()
                .filter(row -> row.get("model").equals("riskmetrics"))
                .collect(Collectors.toMap(
                        row -> row.get("series"), row -> Double.parseDouble(row.get("annualized_volatility"))));
        assertDrawn(page, LAPTOP, 2);
        assertThat(browser.texts(OVERVIEW + " td a")).isEqualTo(names.subList(0, 30));

        browser.click(OVERVIEW + " th:nth-child(5) button");
        browser.click(OVERVIEW + " th:nth-child(5) button");
        assertThat(browser.texts(OVERVIEW + " td a").get(0))
                .isEqualTo(names.stream()
                        .max(Comparator.comparing(volatility::get))
                        .orElseThrow());
        assertThat(browser.texts(OVERVIEW + " td:nth-child(5)").stream()
                        .map(text -> Double.parseDouble(text.replace("%", ""))))
                .isSortedAccordingTo(Comparator.reverseOrder());

        browser.type(OVERVIEW + " input", "n249");
        assertThat(browser.texts(OVERVIEW + " td a")).containsExactly("N249");

        openSeries("N249");
        String kept = "document.querySelector('.panel data.%s').value.split(',')[1]";
        assertThat(Integer.parseInt(browser.evaluate(kept.formatted("bars")))).isLessThan(700);
        assertThat(browser.evaluate(kept.formatted("points")))
                .isEqualTo(rows(page, "risk.csv", "N249", "riskmetrics").get(0).get("breaches"));
    }
}
