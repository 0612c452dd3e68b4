package voltrack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackCommandTest {
    @TempDir
    Path folder;

    private int files;

    private static List<String> prices(int series, int rows) {
        return Cli.run("simulate", "--prices", "--series", series, "--days", rows - 1)
                .out()
                .lines()
                .toList();
    }

    private Path state() {
        return folder.resolve("state");
    }

    private Path file(String... lines) throws IOException {
        return Files.write(folder.resolve("input" + files++ + ".csv"), List.of(lines));
    }

    private Cli track(String estimator, List<String> lines) throws IOException {
        return Cli.run("track", file(lines.toArray(String[]::new)), "--estimator", estimator, "--format", "csv");
    }

    private Cli resume(String estimator, String... lines) throws IOException {
        return Cli.run("track", file(lines), "--estimator", estimator, "--format", "csv", "--state", state());
    }

    private static double last(Cli run, String column) {
        List<Map<String, String>> rows = Cli.rows(run.out());
        return Double.parseDouble(rows.get(rows.size() - 1).get(column));
    }

    @Test
    void aHeaderWithNoRowsLeavesTheStateAsItWas() throws IOException {
        resume("riskmetrics", "date,close", "2024-01-02,100", "2024-01-03,101");
        byte[] before = Files.readAllBytes(state());
        assertThat(resume("riskmetrics", "date,close").status()).isZero();
        assertThat(state()).hasBinaryContent(before);
        assertThat(resume("riskmetrics", "Too many requests, try later").status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"riskmetrics, 1", "online-garch, 2", "covariance:alpha=0.01, 3"})
    void aRestartEqualsOneRun(String estimator, int series) throws IOException {
        List<String> lines = prices(series, 1020);
        List<Map<String, String>> pieces = new ArrayList<>(Cli.rows(
                resume(estimator, lines.subList(0, 1001).toArray(String[]::new)).out()));
        for (int day = 1001; day <= 1020; day++) {
            pieces.addAll(
                    Cli.rows(resume(estimator, lines.get(0), lines.get(day)).out()));
            if (day == 1010) {
                Cli again = resume(estimator, lines.get(0), lines.get(day));
                assertThat(Cli.rows(again.out())).isEmpty();
                assertThat(again.err()).contains("already seen: 1");
            }
        }
        assertThat(pieces)
                .hasSize(1020)
                .isEqualTo(Cli.rows(track(estimator, lines).out()));
    }

    @Test
    void gapsAndImpossiblePricesAreBridged() throws IOException {
        Cli run = track(
                "variance", List.of("date,close", "2024-01-02,100", "2024-01-03,", "2024-01-04,-1", "2024-01-05,110"));
        assertThat(Cli.rows(run.out())).hasSize(4);
        assertThat(last(run, "variance")).isCloseTo(Math.pow(Math.log(1.1), 2), within(1e-15));
        assertThat(run.err()).contains("2024-01-04: the price -1.0");
    }

    @Test
    void generalEstimatorsSeeTheNumbersAsWrittenAndUndatedRowsCountOn() throws IOException {
        resume("bernoulli", "breach", "0", "0", "1");
        Cli run = resume("bernoulli", "breach", "1");
        assertThat(Cli.rows(run.out())).containsExactly(Map.of("date", "4", "probability", "0.5"));
        assertThat(resume("bernoulli", "breach", "1", "2").err()).contains("line 3", "0 or 1");
        assertThat(last(resume("bernoulli", "breach", "0"), "probability")).isEqualTo(0.4);
    }

    @Test
    void eachTickerOfALongFileHasItsOwnEstimate() throws IOException {
        resume("mean", "date,ticker,close", "2024-01-02,A,1", "2024-01-03,A,3", "2024-01-02,B,10", "2024-01-03,B,20");
        Cli run = resume("mean", "date,ticker,close", "2024-01-04,B,30", "2024-01-04,C,7", "2024-01-03,A,3");
        assertThat(run.out()).isEqualTo("date,series,mean\n2024-01-04,B,20.0\n2024-01-04,C,7.0\n");
    }

    @Test
    void aNewestFirstFileIsTurnedRound() throws IOException {
        List<String> lines = prices(2, 150);
        List<String> reversed = new ArrayList<>(lines);
        Collections.reverse(reversed.subList(1, reversed.size()));
        assertThat(track("robust", reversed).out())
                .isEqualTo(track("robust", lines).out());
    }

    @Test
    void aRepeatCountsOnceButAConflictOrAStrayDateIsAnError() throws IOException {
        List<String> start = List.of("date,x", "2024-01-02,1", "2024-01-04,3");
        for (String[] next : new String[][] {
            {"2024-01-02,1", "already seen: 1"}, {"2024-01-02,2", "lines 2 and 4"}, {"2024-01-03,1", "oldest first"}
        }) {
            List<String> lines = new ArrayList<>(start);
            lines.add(next[0]);
            assertThat(track("mean", lines).err()).contains(next[1]);
        }
    }

    @Test
    void anAdjustedHistoryIsNotTakenForAReturn() throws IOException {
        resume("variance", "date,close", "2024-01-02,100", "2024-01-03,110");
        Cli run = resume("variance", "date,close", "2024-01-02,50", "2024-01-03,55", "2024-01-04,60.5");
        assertThat(last(run, "variance")).isCloseTo(Math.pow(Math.log(1.1), 2), within(1e-15));
        assertThat(run.err()).contains("changed since the last run");
    }

    @Test
    void aStateThatDoesNotFitIsRefusedAndKept() throws IOException {
        resume("mean", "date,AAPL", "2024-01-02,1");
        byte[] good = Files.readAllBytes(state());
        assertThat(resume("mean:alpha=0.1", "date,AAPL", "2024-01-03,1").err()).contains("state of 'mean'");
        assertThat(resume("mean", "date,MSFT", "2024-01-03,1").err()).contains("other series");
        assertThat(resume("mean", "AAPL", "1").err()).contains("has dates");
        assertThat(state()).hasBinaryContent(good);
        for (int i = 0; i < good.length; i += 5) {
            byte[] damaged = good.clone();
            damaged[i] ^= 0x40;
            Files.write(state(), damaged);
            assertThat(resume("mean", "date,AAPL", "2024-01-03,1").status()).isEqualTo(2);
            assertThat(state()).hasBinaryContent(damaged);
        }
    }

    @Test
    void rowsThatCouldNotBeWrittenAreNotMarkedAsSeen() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        String[] args = {"track", file("date,close", "2024-01-02,1").toString(), "--state", state().toString()};
        assertThat(Main.run(new PrintWriter(closed), new PrintWriter(new StringWriter()), args))
                .isEqualTo(2);
        assertThat(state()).doesNotExist();
    }

    @Test
    void aPipeIsAnsweredAndSavedBeforeItEnds() {
        List<String> lines = prices(1, 50);
        StringWriter out = new StringWriter();
        List<Long> answeredAtTheEnd = new ArrayList<>();
        List<InputStream> arrivals = new ArrayList<>();
        lines.forEach(line -> arrivals.add(new ByteArrayInputStream((line + "\n").getBytes(UTF_8))));
        arrivals.add(new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                answeredAtTheEnd.add(
                        Files.exists(state()) ? out.toString().lines().count() : 0);
                return -1;
            }
        });
        InputStream before = System.in;
        System.setIn(new SequenceInputStream(Collections.enumeration(arrivals)));
        try {
            Main.run(new PrintWriter(out), new PrintWriter(new StringWriter()), "track", "--state", state().toString());
        } finally {
            System.setIn(before);
        }
        assertThat(answeredAtTheEnd).first().isEqualTo(51L);
    }

    /** Of 60 zeros, the first five are observations. */
    @ParameterizedTest
    @CsvSource({"riskmetrics, 55", "adaptive, 55"})
    void forecastsHeldThroughZerosAreCounted(String estimator, int held) throws IOException {
        List<String> lines =
                new ArrayList<>(Cli.run("simulate", "--days", 260).out().lines().toList());
        for (int row = 201; row <= 260; row++) {
            lines.set(row, lines.get(row).replaceFirst(",.*", ",0"));
        }
        assertThat(track(estimator, lines).err()).contains("stale price: " + held + ", from ");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 11, 13, 14, 17})
    void aLastLineThatWasCutShortIsTakenAgainWhenItComesWhole(int kept) throws IOException {
        List<String> lines = prices(1, 300);
        Path cut = Files.writeString(
                folder.resolve("cut.csv"),
                String.join("\n", lines.subList(0, 200)) + "\n" + lines.get(200).substring(0, kept));
        assertThat(Cli.run("track", cut, "--state", state()).status()).isZero();
        assertThat(last(resume("riskmetrics", lines.toArray(String[]::new)), "variance"))
                .isEqualTo(last(track("riskmetrics", lines), "variance"));
    }

    @Test
    void aWholeLastLineWithNoEndIsNotLost() throws IOException {
        List<String> lines = new ArrayList<>(prices(1, 300));
        double whole = last(track("riskmetrics", lines), "variance");
        Cli.run(
                "track",
                Files.writeString(folder.resolve("first.csv"), String.join("\n", lines.subList(0, 299))),
                "--state",
                state());
        lines.subList(1, 299).clear();
        assertThat(last(resume("riskmetrics", lines.toArray(String[]::new)), "variance"))
                .isEqualTo(whole);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOddLotIsLeftOutWhicheverComesFirst(boolean first) throws IOException {
        List<String> lines = new ArrayList<>(prices(1, 50));
        lines.replaceAll(line -> line.startsWith("date") ? "date,close,volume" : line + ",90000");
        String clean = track("riskmetrics", lines).out();
        lines.add(first ? 30 : 31, lines.get(30).replaceFirst(",.*", ",95,12"));
        Cli run = track("riskmetrics", lines);
        assertThat(run.out()).isEqualTo(clean);
        assertThat(run.err()).contains("nearly all the volume");
    }

    @Test
    void aCodeForAMissingNumberIsTold() throws IOException {
        Cli run = track("mean", List.of("x", "1", "-999", "3"));
        assertThat(last(run, "mean")).isEqualTo(2);
        assertThat(run.err()).contains("line 3 has -999");
    }

    @Test
    void eachSeriesKeepsItsMeaningAndItsCalendarAcrossRuns() throws IOException {
        List<String> lines = new ArrayList<>(prices(2, 200));
        lines.set(0, "date,stock,credit_spread");
        lines.subList(170, 199).clear();
        Cli whole = track("riskmetrics", lines);
        resume("riskmetrics", lines.subList(0, 170).toArray(String[]::new));
        Cli next = resume("riskmetrics", lines.get(0), lines.get(170), lines.get(171));
        assertThat(next.err()).contains("spans 30 periods");
        assertThat(Cli.rows(next.out())).isEqualTo(Cli.rows(whole.out()).subList(169, 171));
    }
}
