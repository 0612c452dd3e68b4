package voltrack.data.result;

import java.util.Locale;

/** The unit in which a file gives returns. Returns made from prices are decimal. */
public enum Unit {
    DECIMAL(1),
    PERCENT(100),
    /** That of a yield, a spread or an amount of money, whatever it is. */
    OWN(1);

    private final double scale;

    Unit(double scale) {
        this.scale = scale;
    }

    /** What a decimal return is multiplied by to be in this unit. */
    public double scale() {
        return scale;
    }

    /** The name used in tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
