package voltrack.backtest.size;

import java.util.List;
import java.util.Optional;
import voltrack.core.sizing.DriftProfile.Interval;

/**
 * The alpha for one series or for a pool of them, with its evidence.
 *
 * @param name the series' name, or {@link Pool#NAME}
 * @param sample the data behind it
 * @param optimum the recommended alpha, with the noise and drift behind it
 * @param measuredAlpha the alpha from the data alone, before it is drawn toward the typical value
 * @param interval the 95% confidence interval
 * @param trials the recommended rule first, then its rivals
 * @param heldFixed what the recommended alpha would have cost on the scored dates. Its loss has hindsight
 * @param jumps the jumps of the variance, oldest first; none for a pool
 * @param charts what a page draws, if the settings asked for it
 */
public record Advice(
        String name,
        Sample sample,
        Optimum optimum,
        double measuredAlpha,
        Interval interval,
        List<Trial> trials,
        Performance heldFixed,
        List<DatedJump> jumps,
        Optional<Charts> charts) {
    /** What to do about the alpha in use. */
    public enum Decision {
        /** The recommendation did significantly better, and the alpha in use lies outside the interval. */
        CHANGE("change"),
        /** The alpha in use did significantly better. */
        KEEP("keep"),
        /** Neither. */
        NO_EVIDENCE("no evidence for a change");

        private final String label;

        Decision(String label) {
            this.label = label;
        }

        /** The words used in tables. */
        public String label() {
            return label;
        }
    }

    /**
     * The data behind a piece of advice.
     *
     * @param first the date of the first return
     * @param last the date of the last
     * @param returns how many there are
     * @param timeUnit what a period is, in the plural, such as {@code trading days}
     * @param isChange whether any is a change in its own unit, so that value at risk is not a percentage
     */
    public record Sample(String first, String last, long returns, String timeUnit, boolean isChange) {}

    /**
     * A lasting, abrupt change of variance.
     *
     * @param date the first return at the new level
     * @param stamp the same, as a stamp of the series' timeline
     * @param ratio the variance after it over the variance before
     */
    public record DatedJump(String date, long stamp, double ratio) {}

    public Advice {
        trials = List.copyOf(trials);
        jumps = List.copyOf(jumps);
    }

    /** The record of the recommended rule. */
    public Trial recommended() {
        return trials.get(0);
    }

    /** The record of a rule. Every rule has one, but for {@link Rule#POOLED} where nothing was pooled. */
    public Trial trial(Rule rule) {
        return trials.stream().filter(trial -> trial.rule() == rule).findFirst().orElseThrow();
    }

    /** The verdict on the alpha in use. */
    public Decision decision() {
        Trial current = trial(Rule.CURRENT);
        if (!current.isSignificant()) {
            return Decision.NO_EVIDENCE;
        }
        if (current.test().meanDifference() > 0) {
            return Decision.KEEP;
        }
        return interval.contains(current.performance().alpha()) ? Decision.NO_EVIDENCE : Decision.CHANGE;
    }
}
