package voltrack.data.cleaning;

import java.util.Locale;
import voltrack.data.reading.SeriesFindings;
import voltrack.data.result.Finding.Kind;
import voltrack.data.result.Finding.Weight;

/**
 * Brings a proxy to the level of the squared returns, by their ratio in earlier periods. A range misses what happens
 * between trades, and a realized variance often misses the night, but forecasts are of the whole return.
 *
 * <p>With d the squared return less the proxy p, the factor is {@code 1 + (sum d / sum p) max(0, 1 - 4 / t^2)}, where t
 * tests whether d has mean zero. So a proxy that is on the level already is left as it is. Each period is weighed against
 * the recent proxy, so that a crisis does not outweigh all else, and is slowly forgotten.
 */
final class ProxyLevel {
    private static final double KEPT = 1 - 1 / 500.0;
    private static final double RECENT = 20;

    /** No period counts for more than this many usual ones. */
    private static final double CAP = 50;

    /** A proxy whose mean moves by less than this share is not worth a warning. */
    private static final double NOTABLE = 0.05;

    private final boolean rescales;
    private int count;
    private double recent;
    private double proxies;
    private double differences;
    private double squaredDifferences;
    private double allProxies;
    private double allSquares;
    private double allFactors;

    ProxyLevel(boolean rescales) {
        this.rescales = rescales;
    }

    /** The next period's proxy at the level of the past, which then takes in that period. */
    double take(double proxy, double squaredReturn) {
        double excess = differences * differences - 4 * squaredDifferences;
        double factor = count >= RECENT && excess > 0 && proxies > 0 ? 1 + excess / differences / proxies : 1;
        recent = count == 0 ? proxy : recent;
        double unit = Math.max(recent, Math.max(proxy, squaredReturn) / CAP);
        if (unit > 0) {
            double difference = (squaredReturn - proxy) / unit;
            proxies = KEPT * proxies + proxy / unit;
            differences = KEPT * differences + difference;
            squaredDifferences = KEPT * KEPT * squaredDifferences + difference * difference;
        }
        recent += (proxy - recent) / Math.min(++count, RECENT);
        allProxies += proxy;
        allSquares += squaredReturn;
        allFactors += factor;
        return rescales ? factor * proxy : proxy;
    }

    void report(SeriesFindings findings) {
        if (allSquares > 0) {
            boolean notable = Math.abs(allFactors / count - 1) > NOTABLE;
            findings.add(
                    Kind.PROXY_LEVEL,
                    notable ? Weight.FLAGGED : Weight.MINOR,
                    String.format(Locale.ROOT, "the proxy averages %.2f of the squared return", allProxies / allSquares)
                            + (!notable
                                    ? ""
                                    : rescales
                                            ? "; each period's was brought to the returns' level by the ratio of those before it"
                                            : ", and was left so; models of the return are scored against a level that they do not forecast"));
        }
    }
}
