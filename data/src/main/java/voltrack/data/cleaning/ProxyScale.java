package voltrack.data.cleaning;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import voltrack.core.series.Returns;
import voltrack.core.spec.UsageException;
import voltrack.data.reading.ReadSetting;
import voltrack.data.reading.Reading;

/**
 * How a proxy column becomes a decimal variance for one period. Vendors give variances and volatilities, in decimals
 * and percent, daily and annualized, and seldom say which.
 *
 * @param volatility whether the column must be squared
 * @param factor what it is multiplied by first
 */
record ProxyScale(boolean volatility, double factor) {
    double variance(double value) {
        double scaled = factor * value;
        return volatility && value >= 0 ? scaled * scaled : scaled;
    }

    /** The one usual scale that brings the proxy near the squared returns. */
    static ProxyScale settle(String name, double[] values, Returns returns, double periodsPerYear, Reading reading) {
        String kind = reading.given(ReadSetting.PROXY_KIND);
        String factor = reading.given(ReadSetting.PROXY_SCALE);
        if (factor != null) {
            return new ProxyScale("volatility".equals(kind), Double.parseDouble(factor))
                    .decided("--proxy-scale alone implies it", reading);
        }
        double year = Math.sqrt(periodsPerYear);
        List<ProxyScale> usual = new ArrayList<>();
        for (double scale : new double[] {1, 1e-2, 1e-4, 1 / periodsPerYear, 1e-4 / periodsPerYear}) {
            usual.add(new ProxyScale(false, scale));
        }
        for (double scale : new double[] {1, 1e-2, 1 / year, 1e-2 / year}) {
            usual.add(new ProxyScale(true, scale));
        }
        usual.removeIf(scale -> (kind != null && scale.volatility != kind.equals("volatility"))
                || !scale.isWithin(0.25, 2.5, values, returns));
        if (usual.stream().anyMatch(ProxyScale::volatility) && !usual.stream().allMatch(ProxyScale::volatility)) {
            boolean squared =
                    new ProxyScale(true, 1).misfit(values, returns) < new ProxyScale(false, 1).misfit(values, returns);
            usual.removeIf(scale -> scale.volatility != squared);
        }
        if (usual.size() > 1) {
            // A measure that leaves out the night is smaller than the squared return, but seldom by more than half.
            usual.removeIf(scale -> !scale.isWithin(0.45, 1.4, values, returns));
        }
        if (usual.size() != 1) {
            throw new UsageException(String.format(
                    Locale.ROOT,
                    "the unit of the proxy is unclear: its mean is %.3g times the mean squared return of %s; give --proxy-scale, and --proxy-kind if it is a volatility",
                    new ProxyScale(false, 1).ratio(values, returns),
                    Reading.quote(name)));
        }
        return usual.get(0)
                .decided(
                        String.format(
                                Locale.ROOT,
                                "its mean is then %.2f times the mean squared return",
                                usual.get(0).ratio(values, returns)),
                        reading);
    }

    private ProxyScale decided(String reason, Reading reading) {
        reading.decide(ReadSetting.PROXY_KIND, volatility ? "volatility" : "variance", reason);
        reading.decide(
                ReadSetting.PROXY_SCALE,
                BigDecimal.valueOf(factor)
                        .round(new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString(),
                reason);
        return this;
    }

    private boolean isWithin(double low, double high, double[] values, Returns returns) {
        double ratio = ratio(values, returns);
        return ratio > low && ratio < high;
    }

    private double ratio(double[] values, Returns returns) {
        double proxies = 0;
        double squares = 0;
        for (int i = 0; i < values.length; i++) {
            if (values[i] > 0) {
                proxies += variance(values[i]);
                squares += returns.realizedVariance(i);
            }
        }
        return proxies / squares;
    }

    /** The QLIKE of the squared returns under the best multiple of this proxy, less a constant. */
    private double misfit(double[] values, Returns returns) {
        double logs = 0;
        double ratios = 0;
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            if (values[i] > 0) {
                logs += Math.log(variance(values[i]));
                ratios += returns.realizedVariance(i) / variance(values[i]);
                count++;
            }
        }
        return logs / count + Math.log(ratios / count);
    }
}
