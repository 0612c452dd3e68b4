package voltrack.data;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded stock on weekdays from 2019-01-07, to write with faults in it. */
final class Stock {
    static final double SD = 0.01;

    final List<LocalDate> dates;
    private final double[] closes;
    private final double[] volumes;

    Stock(long seed, int days) {
        dates = Stream.iterate(LocalDate.of(2019, 1, 7), date -> date.plusDays(1))
                .filter(date -> date.getDayOfWeek().getValue() < 6)
                .limit(days)
                .toList();
        Random random = new Random(seed);
        closes = new double[days + 1];
        closes[0] = 100;
        for (int t = 0; t < days; t++) {
            closes[t + 1] = closes[t] * Math.exp(SD * random.nextGaussian());
        }
        volumes = random.doubles(days, 7e5, 13e5).toArray();
    }

    double close(int t) {
        return closes[t + 1];
    }

    double logReturn(int t) {
        return Math.log(closes[t + 1] / closes[t]);
    }

    /** The returns between its closes. */
    double[] returns() {
        return IntStream.range(1, dates.size()).mapToDouble(this::logReturn).toArray();
    }

    /** A row for each date, with these cells after it. */
    String csv(String header, IntFunction<Object> cells) {
        return IntStream.range(0, dates.size())
                .mapToObj(t -> dates.get(t) + "," + cells.apply(t) + "\n")
                .collect(Collectors.joining("", header + "\n", ""));
    }

    String closes() {
        return csv("date,close", this::close);
    }

    /** Bars whose prices are divided by {@code ratio} from one day on. That day has so many usual ranges and turnovers. */
    String bars(int day, double ratio, double ranges, double turnovers) {
        return csv("date,open,high,low,close,volume", t -> {
            double scale = t < day ? 1 : 1 / ratio;
            double open = closes[t] * (1 + 0.2 * logReturn(t));
            double reach = 1 + 0.005 * (t == day ? 3 * ranges - 2 : 1);
            return scale * open + "," + scale * reach * Math.max(open, close(t)) + ","
                    + scale / reach * Math.min(open, close(t)) + "," + scale * close(t) + ","
                    + Math.round(volumes[t] / scale * (t == day ? turnovers : 1));
        });
    }

    /** Closes, with each Friday's repeated on Saturday and Sunday. */
    String withFilledWeekends() {
        return csv(
                "date,close",
                t -> close(t)
                        + (t % 5 < 4
                                ? ""
                                : "\n" + dates.get(t).plusDays(1) + "," + close(t) + "\n"
                                        + dates.get(t).plusDays(2) + "," + close(t)));
    }

    /** The text less the rows for a range of days. */
    String without(String text, int from, int to) {
        return text.substring(0, text.indexOf(dates.get(from).toString()))
                + text.substring(text.indexOf(dates.get(to).toString()));
    }

    /** The header and the first rows. */
    static String head(String text, int rows) {
        return text.lines().limit(rows + 1L).collect(Collectors.joining("\n", "", "\n"));
    }
}
