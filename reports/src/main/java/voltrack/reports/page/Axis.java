package voltrack.reports.page;

/**
 * An axis of a chart.
 *
 * @param label what it measures, or nothing
 * @param isPercent whether fractions are shown as percentages
 * @param isLog whether it is logarithmic, in which case values at or below zero are gaps
 * @param min its lower end, or NaN to fit the data
 * @param max its upper end, or NaN to fit the data
 */
public record Axis(String label, boolean isPercent, boolean isLog, double min, double max) {
    /** A linear axis that fits the data. */
    public static Axis of(String label) {
        return new Axis(label, false, false, Double.NaN, Double.NaN);
    }

    /** This axis with fractions shown as percentages. */
    public Axis percent() {
        return new Axis(label, true, isLog, min, max);
    }

    /** An axis for the sizes of moves: percentages for log returns, and for changes their own unit. */
    public static Axis ofMoves(String label, boolean isChange) {
        return isChange ? of(label) : of(label).percent();
    }

    /** This axis on a logarithmic scale. */
    public Axis log() {
        return new Axis(label, isPercent, true, min, max);
    }

    /** This axis with fixed ends; NaN leaves an end to fit the data. */
    public Axis between(double min, double max) {
        return new Axis(label, isPercent, isLog, min, max);
    }

    /** What the page's script reads. */
    String encoded() {
        return (isPercent ? "%," : ",") + (isLog ? "log," : ",") + min + "," + max + "," + label;
    }
}
